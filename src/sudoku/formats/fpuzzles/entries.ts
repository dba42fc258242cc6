/** What the writers of a link's data and of its drawings share. */

import type { JsonObject } from '../../../text/records.ts';
import type { Cells, Offset } from '../../model/cells.ts';
import type { Layout } from '../../model/layout.ts';
import { cellName } from '../../model/puzzle.ts';

/** A key of the JSON, and `true` or one more item for its list. */
export type FpuzzlesEntry = readonly [key: string, value: true | string | JsonObject];

/** `R1C4`, as f-puzzles names cells. */
export const capitalNames = (cells: Cells, { size }: Layout): string[] =>
  cells.map((cell) => cellName(cell, size).toUpperCase());

/** The place one step before a cell, which may be outside the grid. */
export const nameBefore = (cell: number, [down, across]: Offset, { size }: Layout): string =>
  `R${Math.floor(cell / size) + 1 - down}C${(cell % size) + 1 - across}`;
