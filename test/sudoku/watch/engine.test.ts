import { expect, test } from 'vitest';
import { boxedLayout, CLASSIC } from '../../../src/sudoku/model/layout.ts';
import { allDigits, digitBit } from '../../../src/sudoku/model/puzzle.ts';
import { referenceEngine } from '../../../src/sudoku/watch/engine.late.ts';
import { sudokuTraceStyle } from '../../../src/sudoku/watch/trace.ts';
import { puzzleOf } from '../../support/puzzles.ts';
import { faultIn } from '../../support/verifier.ts';

const candidatesOf = (text) =>
  Uint32Array.from(text, (digit) =>
    digit === '.' ? allDigits(Math.sqrt(text.length)) : digitBit(Number(digit)),
  );

function exhaust(layout, text, onEvent?) {
  const search = referenceEngine(onEvent)(layout, candidatesOf(text));
  const solutions = [];
  for (let state = 'paused'; state !== 'exhausted'; ) {
    state = search.advance(search.found + 1);
    if (state === 'reached') solutions.push(search.solution());
  }
  return { solutions, stats: search.stats() };
}

const small = boxedLayout(4);

test.each([
  ['boxes', small, 288],
  ['diagonals', { ...small, rules: ['diagonal'] }, 48],
  ['regions', { size: 4, regions: 'aaaabbbbccccdddd', rules: [], cages: [], constraints: [] }, 576],
  ['a cage', { ...small, cages: [{ sum: 3, cells: [0, 1] }] }, 48],
  ['a cage of one cell', { ...small, cages: [{ sum: 4, cells: [5] }] }, 72],
  ['a cage that could only repeat a digit', { ...small, cages: [{ sum: 2, cells: [0, 6] }] }, 0],
])('lists every 4x4 grid with %s', (_, layout, count) => {
  const { solutions } = exhaust(layout, '.'.repeat(16));
  expect(new Set(solutions.map(String)).size).toBe(count);
  expect(solutions).toHaveLength(count);
  for (const grid of solutions) expect(faultIn(layout, grid)).toBeUndefined();
});

test('the trace and the counts tell of each guess, dead end and backtrack', () => {
  const lines = [];
  const puzzle = '4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......';
  const style = sudokuTraceStyle(puzzleOf(puzzle));
  const { solutions, stats } = exhaust(CLASSIC, puzzle, (event) => lines.push(...style.lines(event)));
  const count = (pattern) => lines.filter((line) => pattern.test(line)).length;
  expect(solutions).toHaveLength(1);
  expect(lines[0]).toMatch(/^eliminate: A1 is 4, so A2 123456789 -> 12356789, /);
  expect(stats.guesses).toBeGreaterThan(0);
  expect([count(/guess [A-I]\d = \d/), count(/backtrack/)]).toEqual([stats.guesses, stats.guesses]);
  expect([count(/dead end/), count(/solved/)]).toEqual([stats.prunings, 1]);
});
