import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeBoard } from '../../../src/queens/model/board.ts';
import { solveNQueens } from '../../../src/textbook/queens.ts';
import { answers, completes } from '../support.ts';

/** A placement's eight images, by turning and mirroring lists of squares. */
function imagesOf(placement) {
  const last = placement.length - 1;
  const turn = (columns) => columns.map((_, row) => last - columns.indexOf(row));
  const turns = [placement, turn(placement), turn(turn(placement)), turn(turn(turn(placement)))];
  return turns.flatMap((image) => [image, image.toReversed()]);
}

const inOrder = (a, b) => a.map((column, row) => column - b[row]).find(Boolean) ?? 0;
const isLeast = (placement) => imagesOf(placement).every((image) => inOrder(placement, image) <= 0);

describe('listing', () => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8, 9])('agrees with the textbook for N = %i', (n) => {
    const all = solveNQueens(n);
    expect(answers(makeBoard(n))).toEqual(all);
    expect(answers(makeBoard(n), { fundamental: true })).toEqual(all.filter(isLeast));
  });

  it('finds as many as are published', () => {
    expect(answers(makeBoard(12))).toHaveLength(14_200);
    expect(answers(makeBoard(12), { fundamental: true })).toHaveLength(1787);
  });

  it.each([16, 17, 21])(
    'keeps the order where the kernel is full or takes only the last rows, N = %i',
    (n) => {
      expect(answers(makeBoard(n), { limit: 2 })).toEqual(
        answers(makeBoard(n), { limit: 2, engine: 'reference' }),
      );
      const placements = answers(makeBoard(n), { limit: 500 });
      expect(placements.every((placement) => completes(placement, { n }))).toBe(true);
      expect(placements.slice(1).every((placement, at) => inOrder(placements[at], placement) < 0)).toBe(true);
    },
  );

  it.each([50, 200, 1000, 1001])('lists different placements above N = 32, N = %i', (n) => {
    const placements = answers(makeBoard(n), { limit: 10 });
    expect(new Set(placements.map(String)).size).toBe(10);
    expect(placements.every((placement) => completes(placement, { n }))).toBe(true);
  });
});

describe('one placement', () => {
  it('is constructed for every size but 2 and 3', () => {
    for (let n = 1; n <= 300; n++) {
      const found = answers(makeBoard(n), { one: true });
      expect(found.map((placement) => completes(placement, { n }))).toEqual(n === 2 || n === 3 ? [] : [true]);
    }
  });

  it('is valid and repeatable with any seed', () => {
    fc.assert(
      fc.property(fc.integer({ min: 4, max: 120 }), fc.maxSafeNat(), (n, seed) => {
        const [placement] = answers(makeBoard(n), { seed });
        expect(completes(placement, { n })).toBe(true);
        expect(answers(makeBoard(n), { seed })).toEqual([placement]);
      }),
      { numRuns: 40 },
    );
    expect(answers(makeBoard(3), { seed: 1 })).toEqual([]);
  });

  it.each([8, 100])('varies with the seed, N = %i', (n) => {
    const placements = Array.from({ length: 30 }, (_, seed) => String(answers(makeBoard(n), { seed })));
    expect(new Set(placements).size).toBeGreaterThan(15);
  });

  it('is the least of its class when fundamental', () => {
    for (const n of [8, 9, 40, 99])
      expect(isLeast(answers(makeBoard(n), { seed: n, fundamental: true })[0])).toBe(true);
  });
});
