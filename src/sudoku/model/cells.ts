/** Where cells lie. They are numbered from 0, row by row. */

import { range } from '../../runtime/range.ts';

export interface Box {
  readonly rows: number;
  readonly columns: number;
}

/** How a grid is divided. It has boxes, or regions, or under the rule `no-boxes` neither. */
export interface GridShape {
  readonly size: number;
  readonly box?: Box;
  /** One character a cell; cells with the same character form a region. */
  readonly regions?: string;
}

export type Cells = readonly number[];

export type CellPair = readonly [number, number];

/** A move of some rows down and some columns to the right. */
export type Offset = readonly [rows: number, columns: number];

/** A set of cells that holds every digit exactly once. */
export interface House {
  readonly kind:
    | 'row'
    | 'column'
    | 'box'
    | 'region'
    | 'diagonal'
    | 'window'
    | 'disjoint group'
    | 'extra region';
  /** Among the houses of its kind, from 0. */
  readonly index: number;
  readonly cells: Cells;
}

export const housesOfKind = (kind: House['kind'], groups: readonly Cells[]): House[] =>
  groups.map((cells, index) => ({ kind, index, cells }));

/** The cell that lies `offset` away, or `undefined` off the board. */
export function cellAt(size: number, cell: number, [rows, columns]: Offset): number | undefined {
  const row = Math.floor(cell / size) + rows;
  const column = (cell % size) + columns;
  return row >= 0 && row < size && column >= 0 && column < size ? row * size + column : undefined;
}

/** The cells of a rectangle, row by row. */
export function rectangle(size: number, [top, left]: Offset, [rows, columns]: Offset): number[] {
  const cells: number[] = [];
  for (let row = top; row < top + rows; row++)
    for (let column = left; column < left + columns; column++) cells.push(row * size + column);
  return cells;
}

/** The cells from `first` to the edge of the board, a `step` at a time. */
export function ray(size: number, first: number, step: Offset): number[] {
  const cells: number[] = [];
  for (let cell: number | undefined = first; cell !== undefined; cell = cellAt(size, cell, step))
    cells.push(cell);
  return cells;
}

/** Every two cells of which the second lies at one of the offsets from the first. */
export function pairsApart(size: number, offsets: readonly Offset[]): CellPair[] {
  const pairs: CellPair[] = [];
  for (const offset of offsets) {
    for (let cell = 0; cell < size * size; cell++) {
      const other = cellAt(size, cell, offset);
      if (other !== undefined) pairs.push([cell, other]);
    }
  }
  return pairs;
}

/** Every two cells that share a side. */
export const neighbourPairs = (size: number): CellPair[] =>
  pairsApart(size, [
    [0, 1],
    [1, 0],
  ]);

/** The boxes or regions, each with its cells in reading order. A layout may have neither. */
export function blocksOf({ size, box, regions = '' }: GridShape): House[] {
  if (box) {
    const across = size / box.columns;
    const corner = (at: number): Offset => [Math.floor(at / across) * box.rows, (at % across) * box.columns];
    return housesOfKind(
      'box',
      range(size).map((at) => rectangle(size, corner(at), [box.rows, box.columns])),
    );
  }
  const labels = [...regions];
  const cellsLabelled = (label: string): number[] =>
    range(labels.length).filter((cell) => labels[cell] === label);
  return housesOfKind('region', [...new Set(labels)].map(cellsLabelled));
}
