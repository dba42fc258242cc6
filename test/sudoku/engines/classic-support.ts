import { Random } from '../../../src/runtime/random.ts';
import { classicEngine } from '../../../src/sudoku/engines/classic.ts';
import { CLASSIC } from '../../../src/sudoku/model/layout.ts';
import { startingCandidates } from '../../../src/sudoku/model/puzzle.ts';
import { puzzleOf } from '../../support/puzzles.ts';
import { SOLUTION } from '../../support/samples.ts';
import { listSolutions, reach } from '../../support/searches.ts';

const CELLS = [...Array(81).keys()];
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const housesOf = (cell) => [
  Math.floor(cell / 9),
  cell % 9,
  3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3),
];
export const PEERS = CELLS.map((cell) =>
  CELLS.filter((other) => other !== cell && housesOf(cell).some((house, k) => house === housesOf(other)[k])),
);

const isOpen = (mask) => (mask & (mask - 1)) !== 0;

/** Every solution as text, by plain backtracking that shares nothing with the kernel. */
export function backtrack(candidates) {
  const solutions = [];
  const grid = new Uint8Array(81);
  const order = CELLS.toSorted((a, b) => Number(isOpen(candidates[a])) - Number(isOpen(candidates[b])));
  const fill = (depth) => {
    if (depth === 81) return solutions.push(grid.join(''));
    const cell = order[depth];
    for (const digit of DIGITS) {
      if (!((candidates[cell] >> (digit - 1)) & 1) || PEERS[cell].some((peer) => grid[peer] === digit))
        continue;
      grid[cell] = digit;
      fill(depth + 1);
      grid[cell] = 0;
    }
  };
  fill(0);
  return solutions;
}

export const candidatesOf = (text) => startingCandidates(puzzleOf(text));

/** The count up to `limit`, the solution at the limit if it is reached, and the work done. */
export function searchTo(candidates, limit = Number.POSITIVE_INFINITY) {
  const search = classicEngine(CLASSIC, candidates);
  const last = reach(search, limit) === 'reached' ? search.solution().join('') : undefined;
  const result = { found: search.found, last, ...search.stats() };
  search.close();
  return result;
}

export const listTexts = (candidates, limit?) =>
  listSolutions(classicEngine, CLASSIC, candidates, limit).map((grid) => grid.join(''));

/** A full grid with its digits, bands, stacks and lines shuffled, and `blanks` cells emptied. */
export function thinnedGrid(seed, blanks) {
  const random = new Random(seed);
  const triple = () => random.shuffle([0, 1, 2]);
  const lines = () => triple().flatMap((third) => triple().map((line) => 3 * third + line));
  const [rows, columns, digits] = [lines(), lines(), random.shuffle([...DIGITS])];
  const grid = rows.flatMap((row) => columns.map((column) => digits[SOLUTION[9 * row + column] - 1]));
  for (const cell of random.shuffle([...CELLS]).slice(0, blanks)) grid[cell] = '.';
  return grid.join('');
}

/** Clues that do not clash, but are otherwise strewn at random. */
export function strewnGrid(random, clues) {
  const grid = Array(81).fill('.');
  for (let left = clues; left > 0; ) {
    const [cell, digit] = [random.below(81), 1 + random.below(9)];
    if (grid[cell] !== '.' || PEERS[cell].some((peer) => grid[peer] === digit)) continue;
    grid[cell] = digit;
    left--;
  }
  return grid.join('');
}
