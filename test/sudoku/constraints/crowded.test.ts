import { expect, it } from 'vitest';
import { range } from '../../../src/runtime/range.ts';
import { showSudoku } from '../../../src/sudoku/commands/show/api.ts';
import { solveSudoku } from '../../../src/sudoku/commands/solve/api.ts';
import { at } from './examples.ts';

const ALL = range(625).map((cell) => `r${Math.floor(cell / 25) + 1}c${(cell % 25) + 1}`);
const svgOf = (constraints) => showSudoku({ puzzle: '.'.repeat(16), constraints }, { format: 'svg' });

it.each([
  [2, { type: 'nabner', cells: ALL }],
  [1, { type: 'same-values', groups: [ALL, ALL] }],
  [321, { type: 'negative-xv' }],
])('refuses %i huge constraints as it reads them, for every engine and format', (count, constraint) => {
  const puzzle = { puzzle: '.'.repeat(625), constraints: Array(count).fill(constraint) };
  expect(showSudoku(puzzle)).toMatch(/^# invalid: the puzzle is too large/);
  expect(solveSudoku(puzzle, { engine: 'reference' }).verdict).toBe('invalid');
});

it('takes a constraint on every cell of the largest grid', () => {
  const puzzle = { puzzle: '.'.repeat(625), constraints: [{ type: 'odd', cells: ALL }] };
  expect(showSudoku(puzzle)).toMatch(/^# constraint: odd/);
});

it('stacks the tags that would run out of their cell', () => {
  const svg = svgOf([{ type: 'equal-sums', groups: [at('11 12'), at('11 21'), at('11 12 21 33')] }]);
  expect(svg.match(/>sum A[^<]*/g)).toEqual(['>sum A', '>sum A', '>sum A (a)']);
});

it('words a large table by the pairs that it lacks', () => {
  const allowed = range(15).map((pair) => [(pair >> 2) + 1, (pair % 4) + 1]);
  const text = svgOf([{ type: 'pair-table', cells: at('11 12'), allowed }]).replace(/(?:<[^>]*>|\s)+/g, ' ');
  expect(text).toContain('make none of the pairs 4-4.');
});
