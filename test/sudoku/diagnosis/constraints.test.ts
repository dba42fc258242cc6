import { expect, test } from 'vitest';
import { Deadline } from '../../../src/runtime/deadline.ts';
import { Random } from '../../../src/runtime/random.ts';
import { range } from '../../../src/runtime/range.ts';
import { withConstraints } from '../../../src/sudoku/constraints/json.late.ts';
import { constraintTypes } from '../../../src/sudoku/constraints/registry.late.ts';
import { isRuleName } from '../../../src/sudoku/constraints/rules.ts';
import { diagnose } from '../../../src/sudoku/diagnosis/diagnose.late.ts';
import { diagnosisLines } from '../../../src/sudoku/diagnosis/text.late.ts';
import { fastEngine } from '../../../src/sudoku/engines/fast.ts';
import { boxedLayout } from '../../../src/sudoku/model/layout.ts';
import { puzzleOf } from '../../support/puzzles.ts';
import { emptyGrid, listSolutions } from '../../support/searches.ts';
import { at } from '../constraints/examples.ts';
import { judgeOf, randomConstraint } from '../constraints/support.ts';

const SMALL = boxedLayout(4);
const GRIDS = listSolutions(fastEngine, SMALL, emptyGrid(SMALL));
const countWith = (constraints) => GRIDS.filter(judgeOf({ ...SMALL, constraints })).length;

test('the constraints that are blamed are exactly those at fault', () => {
  const random = new Random(5);
  const types = constraintTypes().filter((type) => !isRuleName(type));
  const seen = new Set();
  for (const _ of range(80)) {
    const constraints = range(3).map(() =>
      randomConstraint(types[random.below(types.length)], SMALL, random),
    );
    if (countWith(constraints) > 0) continue;
    const found = diagnose(puzzleOf('.'.repeat(16), { ...SMALL, constraints }), 'none', Deadline.never);
    const counts = constraints.map((_, index) => countWith(constraints.toSpliced(index, 1)));
    expect(found.suspectConstraints.map(({ index, unique }) => [index, unique])).toEqual(
      counts.flatMap((count, index) => (count > 0 ? [[index, count === 1]] : [])),
    );
    if (found.conflict)
      expect(countWith(found.conflict.constraints.map((index) => constraints[index]))).toBe(0);
    seen.add(Boolean(found.conflict));
  }
  expect(seen.size).toBe(2);
});

function words(clues, constraints) {
  const puzzle = puzzleOf(clues.padEnd(16, '.'), withConstraints(SMALL, constraints));
  return diagnosisLines(diagnose(puzzle, 'none', Deadline.never), puzzle);
}

test('a wrong number is corrected', () => {
  expect(words('1..4341.2.4..3.1', [{ type: 'x-sum', side: 'right', index: 1, sum: 9 }])).toEqual([
    'To make it solvable, remove the X-sum (9) right of row 1.',
    'To make the solution unique, change the X-sum (9) right of row 1 to 10.',
  ]);
});

test('two faults are narrowed to one conflict', () => {
  const thermo = (cells) => ({ type: 'thermo', cells: at(cells) });
  expect(
    words('', [thermo('11 12'), thermo('12 11'), thermo('21 22'), thermo('41 42'), thermo('42 41')]),
  ).toEqual([
    'Removing any one clue or constraint is not enough to make it solvable.',
    'These cannot all be right: the thermometer at r4c1-r4c2 and the thermometer at r4c2-r4c1.',
  ]);
});
