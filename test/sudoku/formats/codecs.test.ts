import { expect, it } from 'vitest';
import { solveSudoku } from '../../../src/sudoku/commands/solve/api.ts';
import { recordOf } from './support.ts';

it.each([
  [`2x2:w:k:${'2560:'.repeat(16)}`, 'the killer option "w" is not supported'],
  [`2x2::k:${'2560:'.repeat(15)}`, '15 cells'],
  [`2x2::k:${'2560:'.repeat(15)}ten:`, 'r4c4 holds "ten", which is not the number of a cage'],
  ['version: 1 0|-|1|0|-|1|', '3 or 4 fields for each of 81 cells; got 6 in all'],
  ['6x6:a1b2c', 'this one has 36'],
  ['2x2k:a1b2k', 'has 3 parts between commas; got 1'],
  ['https://sudokupad.app/scfAbc', '"scf" links are not supported'],
])('says what is wrong with %j', (text, cause) => {
  expect(solveSudoku(text)).toMatchObject({ verdict: 'invalid', message: expect.stringContaining(cause) });
});

it("reads Solo's z as 25 open edges with no wall after them", () => {
  // Each row is a region: 30 open edges within the rows, then 30 walls between them and the extra one.
  const { regions } = recordOf(`6j:a1b2ze,ze${'_'.repeat(30)}`);
  expect(regions).toBe([...'abcdef'].map((label) => label.repeat(6)).join(''));
});
