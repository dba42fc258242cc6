import { describe, expect, test } from 'vitest';
import { Deadline } from '../../../../src/runtime/deadline.ts';
import { TimeoutError } from '../../../../src/runtime/errors.ts';
import { Random } from '../../../../src/runtime/random.ts';
import { range } from '../../../../src/runtime/range.ts';
import { findForcingChain } from '../../../../src/sudoku/logic/chains/find.late.ts';
import { Position } from '../../../../src/sudoku/logic/position.ts';
import { boxedLayout, CLASSIC } from '../../../../src/sudoku/model/layout.ts';
import { allDigits, digitBit } from '../../../../src/sudoku/model/puzzle.ts';
import { puzzleOf } from '../../../support/puzzles.ts';
import { HARD } from '../../../support/samples.ts';
import { checkEvidence } from './evidence.ts';
import { answerTo, checkedSteps, EXAMPLES } from './support.ts';

const isUnique = (puzzle) => answerTo(puzzle).verdict === 'unique';

/** A full grid, steered by random clues for as long as they leave a solution. */
function fullGrid(layout, random) {
  const puzzle = puzzleOf('.'.repeat(layout.size ** 2), layout);
  for (const cell of random.shuffle(range(puzzle.clues.length)).slice(0, 6)) {
    puzzle.clues[cell] = 1 + random.below(layout.size);
    if (!answerTo(puzzle, 'one').solution) puzzle.clues[cell] = 0;
  }
  return { ...puzzle, clues: answerTo(puzzle, 'one').solution };
}

/** Takes clues away until `fewest` are left or none can be spared. */
function dug(puzzle, random, fewest = 0) {
  const clues = puzzle.clues.slice();
  for (const cell of random.shuffle(range(clues.length)).slice(fewest)) {
    clues[cell] = 0;
    if (!isUnique({ ...puzzle, clues })) clues[cell] = puzzle.clues[cell];
  }
  return { ...puzzle, clues };
}

const techniquesIn = (puzzles) =>
  new Set(puzzles.flatMap((puzzle) => checkedSteps(puzzle)).map(({ technique }) => technique));

test.each(EXAMPLES)('every step to a $technique of $rating is sound and proved', ({ text }) => {
  const placed = checkedSteps(puzzleOf(text)).flatMap(({ placements }) => placements);
  expect(placed).toHaveLength(text.split('.').length - 1);
});

test('a chain that uses patterns is proved too', () => {
  const position = Position.of(puzzleOf(EXAMPLES.at(-1).text));
  for (const step of checkedSteps(puzzleOf(EXAMPLES.at(-1).text), 84)) position.apply(step);
  const [step] = findForcingChain(position, 'patterns', Deadline.never);
  checkEvidence(step, position);
  expect(step.evidence.branches.flat().map(({ reason }) => reason.kind)).toContain('pattern');
});

test('a long search stops at its deadline', () => {
  expect(() => findForcingChain(Position.of(puzzleOf(HARD)), 'patterns', Deadline.after(0))).toThrow(
    TimeoutError,
  );
});

describe('on other layouts', () => {
  const JIGSAW = {
    size: 6,
    regions: 'aaabbbaacbbbacccddeccdddeeefdfeeffff',
    rules: [],
    cages: [],
    constraints: [],
  };

  test.each([
    ['6x6', boxedLayout(6), 0],
    ['8x8', boxedLayout(8), 0],
    ['12x12', boxedLayout(12), 30],
    ['a jigsaw', JIGSAW, 0],
    ['diagonals', boxedLayout(9, undefined, ['diagonal']), 10],
    ['windows', boxedLayout(9, undefined, ['windoku']), 6],
    ['knights', boxedLayout(9, undefined, ['anti-knight']), 8],
    ['kings', boxedLayout(9, undefined, ['anti-king']), 10],
  ])('every step is sound with %s', (_, layout, fewest) => {
    const random = new Random(layout.size);
    const used = techniquesIn(range(4).map(() => dug(fullGrid(layout, random), random, fewest)));
    expect(used).toContain('hidden-single');
    if (layout.rules.length > 0) expect([...used].join()).not.toMatch(/unique|bug/);
  });

  test('cages keep only the digits that can make their sums', () => {
    const random = new Random(1);
    const killers = range(6).map(() => {
      const full = fullGrid(boxedLayout(6), random);
      const cages = range(12).map((at) => {
        const cells = range(3).map((row) => (3 * Math.floor(at / 6) + row) * 6 + (at % 6));
        return { cells, sum: cells.reduce((sum, cell) => sum + full.clues[cell], 0) };
      });
      return dug({ ...full, layout: { ...full.layout, cages } }, random);
    });
    expect(techniquesIn(killers)).toContain('cage-combination');
  });

  test('pencil marks alone can make a puzzle, and uniqueness still holds within them', () => {
    const random = new Random(2);
    const puzzles = range(6).map(() => {
      const { clues, ...rest } = fullGrid(CLASSIC, random);
      const puzzle = { ...rest, clues: new Uint8Array(81), candidates: Uint32Array.from(clues, digitBit) };
      for (let tries = 0; tries < 400; tries++) {
        const cell = random.below(81);
        const before = puzzle.candidates[cell];
        puzzle.candidates[cell] |= random.next() & random.next() & allDigits(9);
        if (!isUnique(puzzle)) puzzle.candidates[cell] = before;
      }
      return puzzle;
    });
    expect(techniquesIn(puzzles).size).toBeGreaterThan(20);
  });
});
