import { type Effort, type Listing, STILL_SEARCHING } from '../engines/listing.ts';
import type { Square } from '../model/attacks.ts';
import type { QueensBoard } from '../model/board.ts';
import { listCompletions } from './list.ts';
import { remainderOf } from './remainder.ts';
import { inQuickestOrder } from './walks.ts';

/**
 * Every completion but a known one, those that share the most leading rows with it first. A search from the empty
 * board would weigh all its squares for each queen. This one lifts the known queens from the last row up, so the
 * first results come from a few rows, however large the board is.
 */
export function* listOtherCompletions(board: QueensBoard, known: Int32Array, effort: Effort): Listing {
  const standing = Array.from(remainderOf(board).rows, (row): Square => [row, known[row]]);
  for (let lifted = standing.pop(); lifted; lifted = standing.pop()) {
    // The completions that first differ from the known one in this row.
    const queens = [...board.queens, ...standing];
    const blocked = [...board.blocked, lifted];
    yield* listCompletions(remainderOf({ n: board.n, queens, blocked }), inQuickestOrder, effort);
    yield STILL_SEARCHING;
  }
}
