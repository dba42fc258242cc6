import { expect, test } from 'vitest';
import { SOLUTION } from './samples.ts';
import { faultIn } from './verifier.ts';

const classic = { size: 9, box: { rows: 3, columns: 3 }, rules: [], cages: [], constraints: [] };
const grid = [...SOLUTION].map(Number);

test('passes a solution', () => {
  expect(faultIn({ ...classic, cages: [{ sum: 12, cells: [0, 1] }] }, grid)).toBeUndefined();
});

test.each([
  ['diagonal', { rules: ['diagonal'] }],
  ['windoku', { rules: ['windoku'] }],
  ['anti-knight', { rules: ['anti-knight'] }],
  ['anti-king', { rules: ['anti-king'] }],
  ['region', { box: undefined, regions: 'a'.repeat(81) }],
  ['box', { box: { rows: 9, columns: 3 } }],
  ['adds up to 12, not 13', { cages: [{ sum: 13, cells: [0, 1] }] }],
  ['repeats a digit', { cages: [{ sum: 0, cells: [0, 13] }] }],
])('notices a broken rule: %s', (fault, changes) => {
  expect(faultIn({ ...classic, ...changes }, grid)).toContain(fault);
});

test('notices blanks, repeats and barred digits', () => {
  expect(faultIn(classic, grid.with(0, 0))).toContain('holds 0');
  expect(faultIn(classic, grid.with(0, 8))).toContain('row');
  expect(faultIn(classic, grid.with(0, 8).with(1, 4))).toContain('column');
  expect(faultIn(classic, grid, Array(81).fill(1))).toContain('may not hold 4');
});
