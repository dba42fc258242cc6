/** SudokuMaker counts cells, edges, corners and places outside the grid from 0, each in reading order. */
import type { PuzzleDraft } from '../draft.ts';
import { listOf, wholeOf } from '../values.ts';

/** Row and column, from 0, of a place that is counted in reading order on a lattice of some width. */
export function placeOf(id: unknown, width: number): [row: number, column: number] {
  const index = wholeOf(id);
  return [Math.floor(index / width), index % width];
}

export const cellsOf = (draft: PuzzleDraft, ids: unknown): number[] =>
  listOf(ids).map((id) => {
    const [row, column] = placeOf(id, draft.size);
    return draft.cellAt(row + 1, column + 1);
  });

/** Each row of cells has two rows of edges: those on the left of its cells, then those below them. */
export function cellsOfEdge(draft: PuzzleDraft, edge: unknown): number[] {
  const [half, column] = placeOf(edge, draft.size);
  const row = Math.floor(half / 2) + 1;
  const first = half % 2 === 0 ? draft.cellAt(row, column) : draft.cellAt(row, column + 1);
  return [first, draft.cellAt(row + (half % 2), column + 1)];
}
