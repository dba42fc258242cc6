import { expect, it } from 'vitest';
import { generateSudokus, shuffleSudoku, shuffleSudokus, solveSudoku } from '../../../../src/index.ts';
import { Random } from '../../../../src/runtime/random.ts';
import { constraintTypes } from '../../../../src/sudoku/constraints/registry.late.ts';
import { isRuleName } from '../../../../src/sudoku/constraints/rules.ts';
import { boxedLayout, CLASSIC } from '../../../../src/sudoku/model/layout.ts';
import { layoutImage } from '../../../../src/sudoku/symmetry/layout-image.late.ts';
import {
  reversedDigits,
  rigidMotions,
  sameDigits,
  transformedGrid,
} from '../../../../src/sudoku/symmetry/transform.ts';
import { puzzleOf } from '../../../support/puzzles.ts';
import { SOLUTION, UNIQUE } from '../../../support/samples.ts';
import { EXAMPLES, GRID } from '../../constraints/examples.ts';
import { judgeOf, randomConstraint, withConstraint } from '../../constraints/support.ts';

async function copiesOf(puzzle, copies, options = {}) {
  const found = [];
  for await (const copy of shuffleSudokus([puzzle], { copies, seed: 1, threads: 1, ...options }))
    found.push(copy);
  return found;
}

const kinds = constraintTypes().filter((type) => !isRuleName(type));

it.each(kinds)('moves %s so that it judges the moved grid alike', async (type) => {
  for (const [examples, isKept] of [
    [EXAMPLES[type].kept, true],
    [EXAMPLES[type].broken, false],
  ]) {
    for (const fields of examples) {
      for (const copy of await copiesOf({ puzzle: GRID, constraints: [{ type, ...fields }] }, 3))
        expect(solveSudoku(copy).verdict === 'unique', JSON.stringify(copy)).toBe(isKept);
    }
  }
});

it('accepts no transform under which a constraint would judge a grid otherwise', () => {
  const random = new Random(1);
  const plain = boxedLayout(4);
  const grids = Array.from({ length: 24 }, (_, seed) =>
    puzzleOf(shuffleSudoku(seed % 2 ? '1234341221434321' : '1234341223414123', { seed }).puzzle),
  );
  for (const type of constraintTypes().filter((each) => each !== 'no-boxes')) {
    const constraint = randomConstraint(type, plain, random);
    if (!constraint) continue;
    const layout = withConstraint(plain, constraint);
    const verdicts = grids.map(({ clues }) => clues).map(judgeOf(layout));
    for (const cells of rigidMotions(4)) {
      for (const digits of [sameDigits(4), reversedDigits(4)]) {
        const image = layoutImage(layout, { cells, digits });
        const moved = grids.map((grid) => transformedGrid(grid, { cells, digits }).clues);
        if (image) expect(moved.map(judgeOf(image)), JSON.stringify(constraint)).toEqual(verdicts);
      }
    }
  }
});

it.each([
  [{ type: 'thermo', cells: [0, 1] }, 8, 0],
  [{ type: 'whisper', cells: [0, 1] }, 8, 8],
  [{ type: 'sandwich', side: 'top', index: 2, sum: 10 }, 8, 0],
  [{ type: 'little-killer', cell: 1, direction: 'down-right', sum: 30 }, 8, 0],
  [{ type: 'indexing', cells: [1], by: 'column' }, 4, 4],
  [{ type: 'rising-diagonal' }, 4, 4],
])('finds the turns and reflections that keep %j', (constraint, withSame, withReversed) => {
  const layout = withConstraint(CLASSIC, constraint);
  const count = (digits) => rigidMotions(9).filter((cells) => layoutImage(layout, { cells, digits })).length;
  expect([count(sameDigits(9)), count(reversedDigits(9))]).toEqual([withSame, withReversed]);
});

const patternOf = ({ puzzle }) => puzzle.replace(/[^.]/g, 'x');

it.each([
  [{ rules: ['diagonal'] }, 9],
  [{ rules: ['anti-knight'] }, 8],
  [{ rules: ['windoku'] }, 9],
  [{ rules: ['disjoint-groups'] }, 9],
  [{ size: 6, rules: ['non-consecutive'] }, 2],
  [{ size: 6, rules: ['no-boxes'] }, 9],
  [{ size: 6 }, 9],
])('keeps a puzzle unique under %j, in at least %i patterns of clues', async (options, fewest) => {
  const { value: made } = await generateSudokus({ seed: 2, threads: 1, ...options }).next();
  const copies = await copiesOf(made, 40);
  for (const copy of copies)
    expect(solveSudoku(copy)).toMatchObject({ verdict: 'unique', ...(made.rules && { rules: made.rules }) });
  expect(new Set(copies.map(patternOf)).size).toBeGreaterThanOrEqual(fewest);
});

it('turns regions, cages and pencil marks with the grid', async () => {
  const puzzle = {
    puzzle: '.'.repeat(16),
    regions: 'aaababbbccddccdd',
    cages: [{ sum: 3, cells: ['r1c1', 'r1c2'] }],
  };
  const marked = {
    ...puzzle,
    candidates: Array.from({ length: 16 }, (_, cell) => (cell === 14 ? '12' : '1234')),
  };
  const { count } = solveSudoku(marked, { count: true });
  expect(count).toBeGreaterThan(0);
  const copies = await copiesOf(marked, 40);
  for (const copy of copies) expect(solveSudoku(copy, { count: true }).count).toBe(count);
  expect(new Set(copies.map(({ cages }) => cages[0].cells.join())).size).toBe(8);
});

it('repeats itself for a seed, and for no other', () => {
  const shuffled = (seed) => shuffleSudoku(UNIQUE, { seed }).puzzle;
  expect(shuffled(1)).toBe(shuffled(1));
  expect(shuffled(1)).not.toBe(shuffled(2));
  expect(shuffleSudoku(`1${SOLUTION.slice(1)}`)).toMatchObject({ verdict: 'invalid' });
});
