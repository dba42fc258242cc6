/** A Samurai is five 9x9 grids that share four boxes. It is told in order to be refused as one puzzle. */

import { range } from '../../../runtime/range.ts';

export const SAMURAI = 'this is a Samurai of five overlapping grids, which is not supported';

export const SAMURAI_SIZE = 21;

const isInGrid = (row: number, column: number): boolean =>
  ((row < 9 || row >= 12) && (column < 9 || column >= 12)) ||
  (row >= 6 && row < 15 && column >= 6 && column < 15);

const columnsOfRow = (row: number): number[] => range(SAMURAI_SIZE).filter((column) => isInGrid(row, column));

/** A row has only the cells of the grids that cross it, or fills the space between them with anything but digits. */
export const areSamuraiRows = (rows: readonly string[]): boolean =>
  rows.length === SAMURAI_SIZE &&
  rows.some((text) => /[1-9]/.test(text)) &&
  rows.every(
    (text, row) =>
      !/[a-p]/i.test(text) &&
      (text.length === columnsOfRow(row).length ||
        (text.length === SAMURAI_SIZE &&
          [...text].every((cell, column) => isInGrid(row, column) || !/[1-9]/.test(cell)))),
  );

/** On one line it has its 369 cells, those of each grid in turn, or the whole square. */
export const isSamuraiLine = (cells: string): boolean =>
  cells.length === SAMURAI_SIZE ** 2
    ? areSamuraiRows(cells.match(/.{21}/g) ?? [])
    : (cells.length === 369 || cells.length === 405) && !/[a-p]/i.test(cells);
