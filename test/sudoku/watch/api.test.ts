import { expect, it } from 'vitest';
import { compareStrategies, drawSudokuTree } from '../../../src/sudoku/watch/api.ts';

const EMPTY = '.'.repeat(16);

it('draws the tree up to the first, the second or the last solution', () => {
  const solutions = (options) =>
    drawSudokuTree(`1234${'.'.repeat(12)}`, { format: 'dot', ...options }).solutions;
  expect([{ one: true }, {}, { limit: 0 }].map(solutions)).toEqual([1, 2, 12]);
});

it('refuses a puzzle that cannot be read, and options that exclude each other', () => {
  expect(() => drawSudokuTree('.'.repeat(80))).toThrow(/80 cells/);
  expect(() => compareStrategies(EMPTY, { one: true, limit: 2 })).toThrow(/exclude each other/);
});
