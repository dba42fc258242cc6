import { expect, test } from 'vitest';
import {
  canonicalizeSudoku,
  filterSudokus,
  generateSudokus,
  shuffleSudoku,
  shuffleSudokus,
  solveSudoku,
} from '../../../../src/index.ts';
import { solve } from '../../../support/command.ts';
import { SOLUTION, UNIQUE } from '../../../support/samples.ts';

async function all(results) {
  const list = [];
  for await (const result of results) list.push(result);
  return list;
}

const made = (options) => all(generateSudokus({ seed: 1, count: 2, threads: 1, ...options }));

test.each([{}, { size: 6 }, { size: 6, kind: 'killer' }, { size: 6, kind: 'thermo' }])(
  '%j: each copy has its own solution, and filter knows it for a repeat',
  async (options) => {
    const puzzles = await made(options);
    const copies = await all(shuffleSudokus(puzzles, { copies: 6, seed: 1, threads: 1 }));
    expect(copies.map(({ solution }) => solution)).toEqual(copies.map((copy) => solveSudoku(copy).solution));
    const kept = await all(filterSudokus(copies, { distinct: true, threads: 1 }));
    expect(kept.map(({ index }) => index)).toEqual([1, 7]);
  },
);

test('a kept field that holds the solution is turned, in its own form', async () => {
  const [{ puzzle, solution }] = await made({ size: 4 });
  const rows = (text) => text.match(/.{4}/g).map((row) => [...row].map(Number));
  const copy = shuffleSudoku({ puzzle, answer: rows(solution), id: 1234 }, { seed: 2, keep: true });
  expect(copy).toMatchObject({ id: 1234, answer: rows(solveSudoku(copy.puzzle).solution) });
  expect(copy.solution).not.toBe(solution);
});

test('filter compares puzzles that have many solutions, and tells two expressions apart', async () => {
  const line = (holds) => ({
    puzzle: '.'.repeat(16),
    constraints: [{ type: 'custom', text: 'A secret.', cells: ['r1c1', 'r1c2'], window: 2, holds }],
  });
  const puzzles = [
    line('a + b > 4'),
    line('a + b > 5'),
    line('a+b > 4'),
    '1'.padEnd(16, '.'),
    '3'.padStart(16, '.'),
  ];
  const kept = await all(filterSudokus(puzzles, { distinct: true, threads: 1 }));
  expect(kept.map(({ index }) => index)).toEqual([1, 2, 4]);
});

test('shuffle and canonical give up at the timeout', () => {
  const puzzle = '1'.padEnd(81, '.');
  expect(shuffleSudoku(puzzle, { rules: ['global-modularity'], timeout: 1e-9 }).verdict).toBe('timeout');
  expect(canonicalizeSudoku(puzzle, { timeout: 1e-9 }).verdict).toBe('timeout');
});

test('a format that drops the solution says so once', () => {
  const input = `puzzle,solution\n${`${UNIQUE},${SOLUTION}\n`.repeat(2)}`;
  const tips = (...flags) => solve(['sudoku', 'shuffle', ...flags], { input }).stderr.match(/-f csv/g);
  expect([tips(), tips('-f', 'csv')]).toEqual([['-f csv'], null]);
});
