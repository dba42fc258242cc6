import { expect, it } from 'vitest';
import { canonicalizeSudoku, shuffleSudoku } from '../../../src/index.ts';
import { Random } from '../../../src/runtime/random.ts';
import { FormSet } from '../../../src/sudoku/commands/filter/form-set.ts';
import { corpusLines, hasCorpus } from '../../support/corpus.ts';
import { CLASHING, EMPTY, SOLUTION, UNIQUE } from '../../support/samples.ts';

const ORDERS = ['012', '021', '102', '120', '201', '210'].map((order) => [...order].map(Number));

/** The 1,296 orders of the rows, or of the columns. */
const LINE_ORDERS = ORDERS.flatMap((bands) =>
  ORDERS.flatMap((a) =>
    ORDERS.flatMap((b) =>
      ORDERS.map((c) => [a, b, c].flatMap((band, at) => band.map((line) => 3 * bands[at] + line))),
    ),
  ),
);

/** By the definition: tries all 3,359,232 symmetries, and leaves each at the first cell that makes it greater. */
function byExhaustion(text) {
  const clues = Uint8Array.from(text, (symbol) => Number(symbol) || 0);
  const least = new Uint8Array(81).fill(10);
  const labels = new Uint8Array(10);
  let automorphisms = 0;
  for (const [down, across] of [
    [9, 1],
    [1, 9],
  ]) {
    for (const rows of LINE_ORDERS) {
      for (const columns of LINE_ORDERS) {
        for (let digit = 1; digit <= 9; digit++) labels[digit] = 0;
        let [used, cell, isLess] = [0, 0, false];
        for (; cell < 81; cell++) {
          const digit = clues[rows[(cell / 9) | 0] * down + columns[cell % 9] * across];
          if (digit !== 0 && labels[digit] === 0) labels[digit] = ++used;
          if (!isLess && labels[digit] > least[cell]) break;
          isLess ||= labels[digit] < least[cell];
          least[cell] = labels[digit];
        }
        if (cell === 81) automorphisms = isLess ? 1 : automorphisms + 1;
      }
    }
  }
  return { canonical: least.join('').replaceAll('0', '.'), automorphisms };
}

const only = (grid, isKept) =>
  grid.replace(/./g, (digit, cell) => (isKept(Math.floor(cell / 9), cell % 9, digit) ? digit : '.'));

/** The most symmetric grid, in which each row is a shift of the first. */
const SHIFTS = '123456789456789123789123456231564897564897231897231564312645978645978312978312645';

it.each([
  ['a full grid', SOLUTION],
  ['two digits of a symmetric grid', only(SHIFTS, (_row, _column, digit) => digit < 3)],
])('agrees with exhaustive search on %s', (_, puzzle) => {
  expect(canonicalizeSudoku(puzzle)).toMatchObject(byExhaustion(puzzle));
});

it.each([
  ['no clue', EMPTY, 3_359_232],
  ['one clue', only(SOLUTION, (row, column) => row + column === 0), 3_359_232 / 81],
  ['one row', only(SOLUTION, (row) => row === 4), 3_359_232 / 18],
  ['one box', only(SOLUTION, (row, column) => row < 3 && column < 3), 3_359_232 / 9],
  ['the most symmetric grid', SHIFTS, 648],
])('counts the automorphisms of %s', (_, puzzle, automorphisms) => {
  expect(canonicalizeSudoku(puzzle).automorphisms).toBe(automorphisms);
});

it('gives all equivalents one form, at any number of clues', () => {
  const random = new Random(1);
  for (let seed = 0; seed < 200; seed++) {
    const percent = [3, 8, 20, 50, 95, 100][random.below(6)];
    const puzzle = only(seed % 2 ? SOLUTION : SHIFTS, () => random.below(100) < percent);
    const { canonical, automorphisms } = canonicalizeSudoku(puzzle);
    expect(canonicalizeSudoku(shuffleSudoku(puzzle, { seed }).puzzle), puzzle).toMatchObject({
      canonical,
      automorphisms,
    });
  }
});

it.each([
  [CLASHING, {}, 'clash'],
  ['.2.....1.4.....4', {}, 'is 4x4'],
  [UNIQUE, { rules: ['anti-king'] }, 'the anti-king rule'],
  [{ puzzle: UNIQUE, constraints: [{ type: 'odd', cells: ['r1c3'] }] }, {}, 'odd'],
])('refuses by name what has no form (%#)', (puzzle, options, reason) => {
  const result = canonicalizeSudoku(puzzle, options);
  expect(result).toMatchObject({ verdict: 'invalid', message: expect.stringContaining(reason) });
  expect(result).not.toHaveProperty('canonical');
});

it.skipIf(!hasCorpus)('gives the forms of the corpus', () => {
  const pairs = corpusLines('canonical.txt').map((line) => line.split(' '));
  expect(pairs.map(([puzzle]) => canonicalizeSudoku(puzzle).canonical)).toEqual(
    pairs.map(([, form]) => form),
  );
});

it('keeps a set of forms exact as it grows', () => {
  const set = new FormSet();
  const count = 70_000;
  const added = () =>
    Array.from({ length: count }, (_, number) =>
      set.add(Buffer.from(`${number}`.padEnd(40, '.') + `${number % 7}${number}`.padStart(41, '9')), 0),
    );
  expect(added().filter(Boolean)).toHaveLength(count);
  expect(added().filter(Boolean)).toHaveLength(0);
});
