/**
 * SudokuMaker counts cells, edges, corners and places outside the grid from 0, each in reading order on a lattice of
 * its own width.
 */

import type { JsonObject } from '../../../text/records.ts';
import type { PuzzleDraft } from '../draft.ts';
import type { PassedOver } from '../passed-over.ts';
import { expected, listOf, wholeOf } from '../values.ts';

export interface MakerContext {
  readonly draft: PuzzleDraft;
  readonly passedOver: PassedOver;
  /** All the constraints that are switched on. */
  readonly all: readonly JsonObject[];
}

export type MakerReader = (constraint: JsonObject, context: MakerContext) => void;

/** The row and the column, from 0. */
export function latticePlace(id: unknown, width: number): [row: number, column: number] {
  const index = wholeOf(id);
  return [Math.floor(index / width), index % width];
}

export const cellsWithIds = (draft: PuzzleDraft, ids: unknown): number[] =>
  listOf(ids).map((id) => {
    const [row, column] = latticePlace(id, draft.size);
    return draft.cellAt(row + 1, column + 1);
  });

/** Each row of cells has two rows of edges: those on the left of its cells, then those below them. */
export function cellsOfEdge(draft: PuzzleDraft, edge: unknown): number[] {
  const [half, column] = latticePlace(edge, draft.size);
  const row = Math.floor(half / 2) + 1;
  const first = half % 2 === 0 ? draft.cellAt(row, column) : draft.cellAt(row, column + 1);
  return [first, draft.cellAt(row + (half % 2), column + 1)];
}

/** Four cells, or two on the border of the grid, or one at its corner. */
export function cellsOfCorner(draft: PuzzleDraft, corner: unknown): number[] {
  const [rows, columns] = latticePlace(corner, draft.size + 1).map((before) =>
    [before, before + 1].filter((place) => place >= 1 && place <= draft.size),
  );
  const cells = rows.flatMap((row) => columns.map((column) => draft.cellAt(row, column)));
  return cells.length > 0 ? cells : expected('a corner of a cell', corner);
}
