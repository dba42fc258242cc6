/** Ways to rearrange a grid that keep every row and column whole. */

import { range } from '../../runtime/range.ts';
import { digitBit, digitsIn, type Puzzle } from '../model/puzzle.ts';

/** For each cell, row or digit, the one that it becomes. */
export type Permutation = readonly number[];

export interface Transform {
  readonly cells: Permutation;
  /** From 0, which stands for a blank and stays 0. */
  readonly digits: Permutation;
}

/** Moves the rows and the columns, and then, if asked, swaps the two. */
export function cellPermutation(rows: Permutation, columns: Permutation, transposes = false): number[] {
  const size = rows.length;
  const [down, across] = transposes ? [1, size] : [size, 1];
  const cells: number[] = [];
  for (const row of rows) for (const column of columns) cells.push(row * down + column * across);
  return cells;
}

/** The four turns of the grid, and its four reflections. The first changes nothing. */
export function rigidMotions(size: number): Permutation[] {
  const orders = [range(size), range(size).reverse()];
  return [false, true].flatMap((transposes) =>
    orders.flatMap((rows) => orders.map((columns) => cellPermutation(rows, columns, transposes))),
  );
}

export const sameDigits = (size: number): Permutation => range(size + 1);

/** 9 for 1, 8 for 2 and so on, which keeps the differences between digits. */
export const reversedDigits = (size: number): Permutation => [0, ...range(size).map((at) => size - at)];

/** The clues and pencil marks of a puzzle, moved and relabelled. */
export function transformedGrid(
  { clues, candidates }: Pick<Puzzle, 'clues' | 'candidates'>,
  { cells, digits }: Transform,
): Pick<Puzzle, 'clues' | 'candidates'> {
  const moved = new Uint8Array(clues.length);
  for (let cell = 0; cell < clues.length; cell++) moved[cells[cell]] = digits[clues[cell]];
  if (!candidates) return { clues: moved };
  const marks = new Uint32Array(clues.length);
  for (const [cell, mask] of candidates.entries())
    for (const digit of digitsIn(mask)) marks[cells[cell]] |= digitBit(digits[digit]);
  return { clues: moved, candidates: marks };
}
