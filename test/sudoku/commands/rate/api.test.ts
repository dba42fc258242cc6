import { expect, test } from 'vitest';
import { InputError, rateSudoku, rateSudokus } from '../../../../src/index.ts';
import { X_WING } from '../../../support/lessons.ts';
import { CLASHING, FOUR_SOLUTIONS, HARD, SOLUTION, UNIQUE, UNSOLVABLE } from '../../../support/samples.ts';

test('a rating comes with its level and its hardest technique', () => {
  expect(rateSudoku(X_WING)).toMatchObject({
    verdict: 'unique',
    rating: 3.2,
    level: 'hard',
    technique: 'x-wing',
  });
  expect(rateSudoku(X_WING)).not.toHaveProperty('beyond');
  expect(rateSudoku(HARD)).toMatchObject({ rating: 9.5, beyond: true, level: 'diabolical' });
  expect(rateSudoku(SOLUTION)).toMatchObject({ rating: 0, level: 'easy' });
});

test.each([
  ['multiple', FOUR_SOLUTIONS],
  ['none', UNSOLVABLE],
  ['invalid', CLASHING],
])('a puzzle that is %s gets a diagnosis and no rating', (verdict, puzzle) => {
  const result = rateSudoku(puzzle, { diagnose: true });
  expect(result).toMatchObject({ verdict, diagnosis: expect.anything() });
  expect(result).not.toHaveProperty('rating');
});

test('other sizes and rules get a level, and no rating', () => {
  const result = rateSudoku('.2.....1.4.....4');
  expect(result).toMatchObject({ verdict: 'unique', level: 'easy', technique: 'hidden-single' });
  expect(result).not.toHaveProperty('rating');
});

test('running out of time is a verdict, and a bad option an error', () => {
  expect(rateSudoku(HARD, { timeout: 1e-9 }).verdict).toBe('timeout');
  expect(() => rateSudoku(UNIQUE, { timeout: -1 })).toThrow(InputError);
});

test('many are rated in order', async () => {
  const results = [];
  for await (const result of rateSudokus([X_WING, UNSOLVABLE, UNIQUE], { threads: 2 })) results.push(result);
  expect(results.map(({ index, rating, verdict }) => [index, rating ?? verdict])).toEqual([
    [1, 3.2],
    [2, 'none'],
    [3, 1.2],
  ]);
});

test('`full` adds the pearl and the diamond, and changes no rating that is final', () => {
  expect(rateSudoku(X_WING, { full: true })).toEqual({ ...rateSudoku(X_WING), pearl: 1.2, diamond: 1.2 });
  expect(rateSudoku(SOLUTION, { full: true })).toMatchObject({ rating: 0, pearl: 0, diamond: 0 });
  expect(rateSudoku(HARD, { full: true, timeout: 1e-9 }).verdict).toBe('timeout');
});
