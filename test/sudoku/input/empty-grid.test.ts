import { expect, test } from 'vitest';
import { solveSudoku as solveInCore } from '../../../src/core.ts';
import { solveSudoku } from '../../../src/index.ts';

const constraints = [{ type: 'thermo', cells: ['r1c1', 'r1c2', 'r1c3'] }];

test.each([
  { title: 'Bare', constraints },
  { cages: [{ sum: 3, cells: ['r1c1', 'r1c2'] }] },
  { rules: ['diagonal'] },
  'constraints:\n  - type: thermo\n    cells: [r1c1, r1c2, r1c3]\n',
  '- constraints:\n  - type: thermo\n    cells: [r1c1, r1c2, r1c3]\n',
  '# constraint: thermo r1c1 r1c2 r1c3\n',
  '# rules: diagonal\n',
])('%j with a size is an empty grid', (input) => {
  for (const solve of typeof input === 'string' ? [solveSudoku] : [solveSudoku, solveInCore]) {
    expect(solve(input, { size: 4, count: true })).toMatchObject({ puzzle: '.'.repeat(16), count: 48 });
    expect(solve(input).verdict).toBe('invalid');
  }
});

test('a record may state its own size, and is told to if nothing does', () => {
  expect(solveSudoku({ size: 4, constraints }, { count: true }).count).toBe(48);
  expect(solveSudoku({ constraints }).message).toContain('--size');
});

test('clues under a misspelt name are not lost', () => {
  expect(solveSudoku({ puzle: '12..', constraints }, { size: 4 }).verdict).toBe('invalid');
  expect(solveInCore({ puzle: '.2.....1.4.....4', constraints }, { size: 4 }).verdict).toBe('invalid');
});
