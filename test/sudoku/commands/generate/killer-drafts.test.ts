import { expect, test } from 'vitest';
import { solveSudoku } from '../../../../src/index.ts';
import { Deadline } from '../../../../src/runtime/deadline.ts';
import { finish } from '../../../../src/runtime/pausable.ts';
import { Random } from '../../../../src/runtime/random.ts';
import { range } from '../../../../src/runtime/range.ts';
import { CageCutter } from '../../../../src/sudoku/commands/generate/cage-cutter.ts';
import { Oracle } from '../../../../src/sudoku/commands/generate/oracle.ts';
import { Partitioner, partsOf } from '../../../../src/sudoku/commands/generate/partition.ts';
import { randomGrid } from '../../../../src/sudoku/commands/generate/random-grid.ts';
import { keepsSums, swapsIn } from '../../../../src/sudoku/commands/generate/swaps.ts';
import { advance } from '../../../../src/sudoku/logic/player/grade.ts';
import { easiestStep } from '../../../../src/sudoku/logic/player/ladder.ts';
import {
  FOR_FEWEST,
  FOR_INNIES,
  FOR_OUTIES,
  Survey,
  sumKey,
} from '../../../../src/sudoku/logic/player/survey.ts';
import { Position } from '../../../../src/sudoku/logic/position.ts';
import { CLASSIC } from '../../../../src/sudoku/model/layout.ts';
import { cellName } from '../../../../src/sudoku/model/puzzle.ts';

/** Killers as they are first cut, which may have any number of solutions. */
const drafts = range(30).map((seed) => {
  const random = new Random(seed);
  const solution = finish(randomGrid(new Oracle(CLASSIC, Deadline.never), random));
  const partitioner = new Partitioner(9, 'none');
  const parts = new CageCutter(partitioner, solution, random, true).filled(
    partitioner.singles,
    range(81),
    [2, 2, 3, 4],
  );
  const sumOf = (cells) => cells.reduce((sum, cell) => sum + solution[cell], 0);
  const cages = partsOf(parts).map((cells) => ({ sum: sumOf(cells), cells }));
  const puzzle = { layout: { ...CLASSIC, cages }, clues: new Uint8Array(81), symbols: '' };
  return { solution, parts, cages, sumOf, puzzle };
});

test('a swap that keeps the sums is a second solution', () => {
  const flawed = drafts.filter(({ solution, parts }) =>
    swapsIn(CLASSIC, solution).some((swap) => keepsSums(swap, parts)),
  );
  expect(flawed.length).toBeGreaterThan(5);
  for (const { cages } of flawed) {
    const named = cages.map(({ sum, cells }) => ({ sum, cells: cells.map((cell) => cellName(cell, 9)) }));
    expect(solveSudoku({ puzzle: '.'.repeat(81), cages: named }).verdict).toBe('multiple');
  }
});

test('the sums of areas are true, with bare and filled cells too, and their keys are known beforehand', () => {
  let count = 0;
  for (const [seed, { solution, cages, sumOf, puzzle }] of drafts.slice(0, 6).entries()) {
    const grid = solution.map((digit, cell) => (cell % 7 < seed ? digit : 0));
    const survey = new Survey(Position.of(puzzle).board, cages.slice(seed)).of(grid);
    for (const area of range(survey.areaCount)) {
      for (const choice of [FOR_INNIES, FOR_OUTIES, FOR_FEWEST]) {
        if (!survey.read(area, choice, 6)) continue;
        const sum = survey.sum();
        expect([sum.total, survey.key()]).toEqual([sumOf(sum.added) - sumOf(sum.subtracted), sumKey(sum)]);
        count++;
      }
    }
  }
  expect(count).toBeGreaterThan(500);
});

test.each(['cage-combination', 'hidden-triple'])(
  'grading gets as far with %s as one step at a time does',
  (ceiling) => {
    for (const { puzzle } of drafts.slice(0, 12)) {
      const context = { puzzle, deadline: Deadline.never };
      const [swept, stepped] = [Position.of(puzzle), Position.of(puzzle)];
      advance(swept, context, ceiling);
      for (
        let step = easiestStep(stepped, context, ceiling);
        step;
        step = easiestStep(stepped, context, ceiling)
      )
        stepped.apply(step);
      expect(swept.candidates).toEqual(stepped.candidates);
    }
  },
);
