import { range } from '../../../runtime/range.ts';
import type { Cells } from '../../model/cells.ts';

/** Where each symmetry takes a square, on a board whose last row and column are numbered `last`. */
const SYMMETRIES = {
  none: (row, column) => [row, column],
  rotate180: (row, column, last) => [last - row, last - column],
  rotate90: (row, column, last) => [column, last - row],
  mirror: (row, column, last) => [row, last - column],
  diagonal: (row, column) => [column, row],
} satisfies Record<string, (row: number, column: number, last: number) => [number, number]>;

export type Symmetry = keyof typeof SYMMETRIES;

export const SYMMETRY_NAMES = Object.keys(SYMMETRIES) as Symmetry[];

/** Cells that a symmetry takes to one another, so that all or none of them are clues. */
export type Orbit = readonly number[];

/** The cells, and then each of their images until the symmetry brings them all back. */
export function imagesOf(cells: Cells, symmetry: Symmetry, size: number): Cells[] {
  const imageOf = (cell: number): number => {
    const [row, column] = SYMMETRIES[symmetry](Math.floor(cell / size), cell % size, size - 1);
    return row * size + column;
  };
  const images = [cells];
  for (let next = cells.map(imageOf); next.some((cell, at) => cell !== cells[at]); next = next.map(imageOf))
    images.push(next);
  return images;
}

export const orbitsOf = (symmetry: Symmetry, size: number): Orbit[] =>
  range(size * size)
    .map((cell) => imagesOf([cell], symmetry, size).flat())
    .filter((orbit) => orbit[0] === Math.min(...orbit));
