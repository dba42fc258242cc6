import { expect, test } from 'vitest';
import { refusalIfInvalid, refusalUnlessClassic } from '../../../src/sudoku/engines/refusals.ts';
import { boxedLayout } from '../../../src/sudoku/model/layout.ts';

const CLASSIC = boxedLayout(9);
const ROWS_AS_REGIONS = [...'ABCDEFGHI'].map((letter) => letter.repeat(9)).join('');

test.each([
  ['is 6x6', boxedLayout(6)],
  ['has cages', { ...CLASSIC, cages: [{ sum: 3, cells: [0, 1] }] }],
  ['has regions', { ...CLASSIC, box: undefined, regions: ROWS_AS_REGIONS }],
])('a refusal says that the puzzle %s', (oddity, layout) => {
  expect(refusalUnlessClassic(layout, 'ratings')).toEqual({
    verdict: 'invalid',
    cause: `ratings are for classic 9x9 Sudoku only, and this puzzle ${oddity}`,
  });
});

test("an entry that could not be read is refused in the reader's words", () => {
  expect(refusalIfInvalid({ kind: 'invalid', line: 1, message: 'too short' })).toEqual({
    verdict: 'invalid',
    cause: 'too short',
  });
});
