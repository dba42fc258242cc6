import { range } from '../../runtime/range.ts';

/** A set of cells that holds every digit exactly once. Cells are numbered from 0, row by row. */
export interface House {
  readonly kind: 'row' | 'column' | 'box' | 'region' | 'diagonal' | 'window';
  /** Among the houses of its kind, from 0. */
  readonly index: number;
  readonly cells: readonly number[];
}

/** A move of some rows down and some columns to the right. */
export type Offset = readonly [rows: number, columns: number];

/** A rule adds houses, or keeps equal digits apart, or both. */
export interface Rule {
  /** Why the rule cannot apply to a grid of this size, if it cannot. */
  objection?(size: number): string | undefined;
  houses?(size: number): House[];
  /** Cells that the rule forces to hold every digit once, though it does not say so. They only speed the solver. */
  impliedHouses?(size: number): number[][];
  /** Cells this far apart, in either direction, hold different digits. */
  readonly apart?: readonly Offset[];
}

/** The cells of a rectangle, row by row. */
export function rectangle(size: number, [top, left]: Offset, [rows, columns]: Offset): number[] {
  return range(rows * columns).map((at) => (top + Math.floor(at / columns)) * size + left + (at % columns));
}
