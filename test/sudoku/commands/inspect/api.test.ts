import { expect, it } from 'vitest';
import { inspectSudoku } from '../../../../src/index.ts';
import { SOLUTION, UNIQUE } from '../../../support/samples.ts';

const SMALL = '.2.....1.4.....4';

it('pencils in the digits that no digit on the board rules out', () => {
  expect(inspectSudoku(SMALL)).toEqual({
    pencilMarks: '134,,34,3,34,3,234,,123,,123,23,123,13,123,'.split(','),
    clashes: [],
    broken: [],
    solved: false,
  });
});

it('heeds the rules and the entries of the player', () => {
  const { pencilMarks } = inspectSudoku(SMALL, { rules: ['diagonal'], progress: '...3............' });
  expect(pencilMarks.slice(0, 4)).toEqual(['1', '', '4', '']);
});

it('names the clashes, and not an entry that is merely wrong', () => {
  expect(inspectSudoku(SMALL, { progress: '3.2.............' }).clashes).toEqual([
    { digit: 2, house: 'row 1', cells: ['r1c2', 'r1c3'] },
  ]);
});

it('calls a full grid solved only if nothing clashes', () => {
  expect(inspectSudoku(UNIQUE, { progress: SOLUTION }).solved).toBe(true);
  expect(inspectSudoku(UNIQUE, { progress: `5${SOLUTION.slice(1)}` }).solved).toBe(false);
});

it('says what it cannot read', () => {
  expect(inspectSudoku('no puzzle').message).toBeTypeOf('string');
  expect(inspectSudoku(UNIQUE, { progress: SMALL }).message).toContain('cannot read the progress grid');
});
