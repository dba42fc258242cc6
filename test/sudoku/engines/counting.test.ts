/** Puzzles that are out of reach for search alone, or for automata with a state for each running total. */

import { expect, test } from 'vitest';
import { Random } from '../../../src/runtime/random.ts';
import { range } from '../../../src/runtime/range.ts';
import { kindOf } from '../../../src/sudoku/constraints/index.ts';
import { generalEngine } from '../../../src/sudoku/engines/general/engine.late.ts';
import { boxedLayout } from '../../../src/sudoku/model/layout.ts';
import { emptyGrid, listSolutions } from '../../support/searches.ts';

const outsideFirstBox = range(81).filter((cell) => cell >= 27 || cell % 9 >= 3);
const apart = range(16).flatMap((a) =>
  range(16).flatMap((b) => (Math.abs(a - b) > 1 ? [[a + 1, b + 1]] : [])),
);

test.each([
  [
    'circles that need a 9 and miss a box',
    9,
    { type: 'counting-circles', cells: outsideFirstBox.filter((cell) => cell % 9 < 5).concat(8) },
  ],
  ['a nabner line with more cells than half the digits', 16, { type: 'nabner', cells: range(9) }],
  ['the same as a table', 16, { type: 'pair-table', cells: range(9), allowed: apart, allPairs: true }],
])('refutes %s without a guess', (_, size, constraint) => {
  const layout = { ...boxedLayout(size), constraints: [constraint] };
  const search = generalEngine(layout, emptyGrid(layout));
  expect(search.advance(1)).toBe('exhausted');
  expect(search.stats().guesses).toBe(0);
  search.close();
});

test('refutes little killers that compete with a diagonal, without a guess', () => {
  // With the diagonal they fill three boxes, and leave 98 for four triples that come to 96 at most.
  const constraints = [1, 9, 2, 18].map((cell, at) => ({
    type: 'little-killer',
    cell,
    direction: 'down-right',
    sum: at < 2 ? 50 : 44,
  }));
  const layout = { ...boxedLayout(9, undefined, ['diagonal']), constraints };
  const search = generalEngine(layout, emptyGrid(layout));
  expect(search.advance(1)).toBe('exhausted');
  expect(search.stats().guesses).toBe(0);
  search.close();
});

test('refutes a grid of like sandwiches in few guesses', () => {
  const constraints = ['left', 'top'].flatMap((side) =>
    range(7).map((at) => ({ type: 'sandwich', side, index: at + 1, sum: 19 })),
  );
  const layout = { ...boxedLayout(9), constraints };
  const search = generalEngine(layout, emptyGrid(layout));
  while (search.advance(1) === 'paused');
  expect(search.found).toBe(0);
  expect(search.stats().guesses).toBeLessThan(3000);
  search.close();
});

const LARGE = boxedLayout(25);
const [FILLED] = listSolutions(generalEngine, LARGE, emptyGrid(LARGE), 1);

const keeps = (grid, constraint) =>
  kindOf(constraint)
    .conditions(constraint, LARGE)
    .every(({ cells, holds }) => holds(cells.map((cell) => grid[cell])));

const withSumIn = (grid, clue) =>
  range(326)
    .map((sum) => ({ ...clue, sum }))
    .find((constraint) => keeps(grid, constraint));

const CLUES = {
  sandwich: (row) => ({ type: 'sandwich', side: 'left', index: row + 1 }),
  'x-sum': (row) => ({ type: 'x-sum', side: 'right', index: row + 1 }),
  lunchbox: (row) => ({ type: 'lunchbox', cells: range(2 + (row % 12)).map((at) => 25 * row + 2 * at) }),
};

test.each(Object.keys(CLUES))('a 25x25 %s keeps just the grids that it should', (type) => {
  const random = new Random(type.length);
  // Four digits, the crusts among them, are open in the upper rows.
  const loose = [1, 25, ...range(2).map((at) => 2 + 11 * at + random.below(11))];
  const mask = loose.reduce((digits, digit) => digits | (1 << (digit - 1)), 0);
  const candidates = emptyGrid(LARGE).map((_, cell) =>
    loose.includes(FILLED[cell]) ? mask : 1 << (FILLED[cell] - 1),
  );
  for (const cell of range(300)) candidates[625 - 1 - cell] = 1 << (FILLED[625 - 1 - cell] - 1);
  const grids = listSolutions(generalEngine, LARGE, candidates, 3000);
  expect(grids.length).toBeGreaterThan(1);
  expect(grids.length).toBeLessThan(3000);
  for (const rows of [[0], [7], [11], range(25)]) {
    const constraints = rows.map((row) => withSumIn(grids.at(-1), CLUES[type](row)));
    const kept = grids.filter((grid) => constraints.every((constraint) => keeps(grid, constraint)));
    const found = listSolutions(generalEngine, { ...LARGE, constraints }, candidates);
    expect(found.map(String).sort()).toEqual(kept.map(String).sort());
  }
});
