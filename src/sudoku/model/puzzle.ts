/** A puzzle, its grids and candidate masks, and how they are written. */

import { asciiText } from '#host/bytes';
import { hasOneBit } from '../../runtime/bits.ts';
import type { Candidate } from '../logic/step.ts';
import { geometryOf } from './geometry.ts';
import { type Layout, MAX_SIZE } from './layout.ts';
import { allDigits, digitBit, digitsIn, lowestDigit } from './masks.ts';

export { allDigits, digitBit, digitsIn, lowestDigit };

/** A digit from 1 to `size` for each cell, or 0 for a blank. */
export type Grid = Uint8Array;

/** For each cell, the digits that it may hold: bit 0 stands for the digit 1. */
export type Candidates = Uint32Array;

/** What the setter says of a puzzle. It is any text at all, and never changes a verdict. */
export interface Description {
  readonly title?: string;
  readonly author?: string;
  /** The rules in the setter's words, which may take several lines. */
  readonly prose?: string;
}

/** A well-formed puzzle, whose clues may still clash. Plain data, so that it can cross to a worker thread. */
export interface Puzzle {
  readonly layout: Layout;
  readonly clues: Grid;
  /** Pencil marks, if it came with any. A cell with a single mark is also among the clues. */
  readonly candidates?: Candidates;
  /** How the digits are written, one character each, from 1 up. */
  readonly symbols: string;
  readonly description?: Description;
  /** The colours that its source gave to lines, since the prose may name them: six hex digits for each `lineIdentity`. */
  readonly colours?: Readonly<Record<string, string>>;
  /** What its source had and was not read, so that a picture, a link or a game can say what it lacks. */
  readonly unread?: readonly string[];
}

/** The same for a line from either end, and for a loop from any cell. */
export const lineIdentity = (type: string, cells: readonly number[]): string =>
  `${type} ${[...new Set(cells)].sort()}`;

export const defaultSymbols = (size: number): string => '123456789ABCDEFGHIJKLMNOP'.slice(0, size);

export const puzzleOf = (layout: Layout, clues: Grid): Puzzle => ({
  layout,
  clues,
  symbols: defaultSymbols(layout.size),
});

/** Symbols as headers and JSON name them: `0-F`. */
export const symbolRange = (symbols: string): string => `${symbols[0]}-${symbols.at(-1)}`;

/** Where a search starts: each clue alone in its cell, and elsewhere the pencil marks or every digit. */
export function startingCandidates({ layout, clues, candidates }: Puzzle): Candidates {
  const start = candidates?.slice() ?? new Uint32Array(clues.length).fill(allDigits(layout.size));
  for (let cell = 0; cell < clues.length; cell++) if (clues[cell] !== 0) start[cell] = digitBit(clues[cell]);
  return start;
}

/** A cell with a single mark is a clue. */
export const cluesAmong = (candidates: Candidates): Grid =>
  Uint8Array.from(candidates, (marks) => (hasOneBit(marks) ? lowestDigit(marks) : 0));

/** Every candidate, cell by cell. */
export function listCandidates(candidates: Candidates): Candidate[] {
  return [...candidates].flatMap((mask, cell) => digitsIn(mask).map((digit) => ({ cell, digit })));
}

/** The digits of a solution that are not among the candidates. */
export function missingFrom(candidates: Candidates, solution: Grid): Candidate[] {
  return [...solution].flatMap((digit, cell) =>
    candidates[cell] & digitBit(digit) ? [] : [{ cell, digit }],
  );
}

/** For each blank cell, the digits that none of its peers holds. */
export function unseenDigits(layout: Layout, grid: Grid): Candidates {
  const { peers } = geometryOf(layout);
  const without = (mask: number, peer: number): number => (grid[peer] ? mask & ~digitBit(grid[peer]) : mask);
  return Uint32Array.from(grid, (digit, cell) =>
    digit ? 0 : peers[cell].reduce(without, allDigits(layout.size)),
  );
}

const DOT = '.'.charCodeAt(0);
/** Batches write millions of grids, and adding one character at a time to a string costs more than solving. */
const characters = new Uint8Array(MAX_SIZE * MAX_SIZE);

/** A grid on one line, with `.` for blanks. */
export function gridText(grid: Grid, symbols: string): string {
  for (let cell = 0; cell < grid.length; cell++) {
    characters[cell] = grid[cell] === 0 ? DOT : symbols.charCodeAt(grid[cell] - 1);
  }
  return asciiText(characters, 0, grid.length);
}

/** A cell as messages name it: `r1c3`. */
export const cellName = (cell: number, size: number): string =>
  `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;

export const cellNames = (cells: readonly number[], size: number): string[] =>
  cells.map((cell) => cellName(cell, size));

/** A cell as the textbook names it: `A3`. */
export const textbookCellName = (cell: number, size: number): string =>
  `${String.fromCharCode(65 + Math.floor(cell / size))}${(cell % size) + 1}`;

/** A cell's candidates as they are pencilled in: `147`. */
export function marksText(mask: number, symbols: string): string {
  return digitsIn(mask)
    .map((digit) => symbols[digit - 1])
    .join('');
}

/** The same for every cell. */
export const marksTexts = (candidates: Candidates, symbols: string): string[] =>
  Array.from(candidates, (mask) => marksText(mask, symbols));

export function sumIn(grid: Grid, cells: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < cells.length; at++) sum += grid[cells[at]];
  return sum;
}
