import { expect, it } from 'vitest';
import { settleClues } from '../../../src/sudoku/picture/trust.ts';

const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const CLASHING = `55${PUZZLE.slice(2)}`;

/** Certain readings of the puzzle, but for the second cell, which has these probabilities. */
const cellsWith = (second) =>
  [...PUZZLE].map((symbol, cell) => {
    const chances = cell === 1 ? second : { [Number(symbol) || 0]: 1 };
    const digits = Array.from({ length: 10 }, (_, digit) => chances[digit] ?? 0);
    return { digits, turned: 0, handwritten: 0, decorated: 0, height: 0.5 };
  });

it('lets the rules decide a doubtful cell, and names it', () => {
  expect(settleClues(cellsWith({ 5: 0.7, 3: 0.3 }), true)).toEqual({
    puzzle: PUZZLE,
    doubtful: [1],
    repaired: [1],
    solutions: 1,
  });
});

it('names a doubtful cell that needs no repair', () => {
  expect(settleClues(cellsWith({ 3: 0.7, 5: 0.3 }), true)).toEqual({
    puzzle: PUZZLE,
    doubtful: [1],
    repaired: [],
    solutions: 1,
  });
});

it('never overrules a clear cell', () => {
  expect(settleClues(cellsWith({ 5: 0.9999, 3: 0.0001 }), true)).toEqual({
    puzzle: CLASHING,
    doubtful: [],
    repaired: [],
    solutions: 0,
  });
});

it('keeps the likeliest reading if no other is a puzzle', () => {
  expect(settleClues(cellsWith({ 5: 0.7, 6: 0.3 }), true)).toEqual({
    puzzle: CLASHING,
    doubtful: [1],
    repaired: [],
    solutions: 0,
  });
});

it('does not apply the classic rules to a variant', () => {
  expect(settleClues(cellsWith({ 5: 0.7, 3: 0.3 }), false).puzzle).toBe(CLASHING);
});

it('asks more certainty of a digit that clashes', () => {
  expect(settleClues(cellsWith({ 3: 0.997, 5: 0.003 }), true).doubtful).toEqual([]);
  expect(settleClues(cellsWith({ 5: 0.997, 3: 0.003 }), true)).toEqual({
    puzzle: CLASHING,
    doubtful: [1],
    repaired: [],
    solutions: 0,
  });
});

it('suspects a clashing digit in a variant too', () => {
  expect(settleClues(cellsWith({ 5: 0.99, 3: 0.01 }), false).doubtful).toEqual([1]);
});
