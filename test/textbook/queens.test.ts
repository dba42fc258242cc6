import { describe, expect, it } from 'vitest';
import { depthFirstSearch, isAvailable, solveNQueens } from '../../src/textbook/queens.ts';

describe('the textbook algorithm', () => {
  it('finds a column or a diagonal unavailable', () => {
    expect([0, 1, 2, 3].map((column) => isAvailable([1], column))).toEqual([false, false, false, true]);
    expect([0, 1, 2, 3].map((column) => isAvailable([1, 3], column))).toEqual([true, false, false, false]);
    expect(isAvailable([], 0)).toBe(true);
  });

  it('lists the placements in order', () => {
    expect(solveNQueens(4)).toEqual([
      [1, 3, 0, 2],
      [2, 0, 3, 1],
    ]);
    expect([0, 1, 2, 3, 4, 5, 6, 7, 8].map((n) => solveNQueens(n).length)).toEqual([
      1, 1, 0, 0, 2, 10, 4, 40, 92,
    ]);
    expect(() => solveNQueens(2.5)).toThrow('whole number');
  });

  it('walks the well-known tree of 2,056 queens for N = 8, and pops each', () => {
    const tally = { placed: 0, popped: 0, pruned: 0, solved: 0 };
    for (const step of depthFirstSearch(8, [], () => true)) tally[step.kind]++;
    expect(tally).toEqual({ placed: 2056, popped: 2056, pruned: 13_664, solved: 92 });
  });
});
