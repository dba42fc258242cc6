/**
 * N-Queens by backtracking, as the textbook has it.
 *
 * Every row holds exactly one queen, so a *candidate* is just the columns of the queens in the first few rows.
 * Candidates form the *state-space tree*: the root is the empty board, and each child adds a queen to the next row.
 * The search walks that tree depth first. A child is *promising* if its new queen is safe. If not, it is *pruned*,
 * and nothing below it is ever looked at.
 */

import type { Placement, Square } from '../queens/model/board.ts';
import { InputError } from '../runtime/errors.ts';

/** One thing that the search did. Every square tried is `excluded`, `pruned` or `placed`. */
export type QueensStep =
  | { readonly kind: 'excluded' | 'placed' | 'popped'; readonly square: Square }
  | { readonly kind: 'pruned'; readonly square: Square; readonly attacker: Square }
  | { readonly kind: 'solved'; readonly placement: Placement };

/** The promising test: whether a queen in this column of the next row would be safe. */
export function isAvailable(candidate: readonly number[], column: number): boolean {
  return attackingRow(candidate, column) === -1;
}

/** The first row whose queen shares a column or a diagonal with that square, or -1. */
function attackingRow(candidate: readonly number[], column: number): number {
  const row = candidate.length;
  return candidate.findIndex(
    (queenColumn, queenRow) => queenColumn === column || Math.abs(queenColumn - column) === row - queenRow,
  );
}

/** Walks the tree below `candidate`, and reports each step. `isAllowed` keeps queens off some squares. */
export function* depthFirstSearch(
  n: number,
  candidate: number[],
  isAllowed: (row: number, column: number) => boolean,
): Generator<QueensStep, void> {
  const row = candidate.length;
  if (row === n) {
    yield { kind: 'solved', placement: [...candidate] };
    return;
  }

  for (let column = 0; column < n; column++) {
    const square: Square = [row, column];
    if (!isAllowed(row, column)) {
      yield { kind: 'excluded', square };
    } else if (isAvailable(candidate, column)) {
      candidate.push(column);
      yield { kind: 'placed', square };
      yield* depthFirstSearch(n, candidate, isAllowed);
      candidate.pop(); // Backtrack.
      yield { kind: 'popped', square };
    } else {
      const queenRow = attackingRow(candidate, column);
      yield { kind: 'pruned', square, attacker: [queenRow, candidate[queenRow]] };
    }
  }
}

/** Every placement of n queens, in lexicographic order. */
export function solveNQueens(n: number): Placement[] {
  if (!Number.isInteger(n) || n < 0) throw new InputError(`n must be a whole number, not ${n}`);
  const placements: Placement[] = [];
  for (const step of depthFirstSearch(n, [], () => true)) {
    if (step.kind === 'solved') placements.push(step.placement);
  }
  return placements;
}
