import type { Effort } from '../engines/listing.ts';
import { type Branching, backtrack, byLeastWork } from './backtrack.ts';
import { type QueensPosition, TAKEN } from './position.ts';

/** Visits positions with `goal` queens that between them hold every completion, yielding as `backtrack` does. */
export type Walk = (position: QueensPosition, goal: number, effort: Effort) => Generator<boolean, void>;

/** This near the goal and with this few open squares, going on blindly is cheaper than looking ahead. */
const BLIND_ROWS = 5;
const BLIND_SQUARES = 275;

export const inQuickestOrder: Walk = (position, goal, effort) =>
  backtrack(position, byLeastWork(position), goal, effort);

/**
 * Row by row and from left to right, so that completions come in lexicographic order. That is a slow order in which to
 * learn that a branch is barren, so a search in the quickest order looks into each branch first.
 */
export const inReadingOrder: Walk = (position, goal, effort) => {
  const guess = byLeastWork(position);
  const { firstMember, members } = position.lines;

  function* descend(): Generator<boolean, void> {
    const { queenCount, openCount, openOnLine } = position;
    if (queenCount === goal) return yield true;
    if (openOnLine[position.tightestLine()] === 0) return;
    const looksAhead = queenCount < goal - BLIND_ROWS || openCount > BLIND_SQUARES;
    if (looksAhead && !(yield* hasCompletion(position, guess, effort))) return;
    const row = openOnLine.findIndex((open) => open < TAKEN);
    for (const square of members.subarray(firstMember[row], firstMember[row + 1])) {
      if (!position.isOpen(square)) continue;
      effort.nodes++;
      position.place(square);
      yield* descend();
      position.rewind(queenCount, openCount);
    }
  }

  return descend();
};

/** Leaves the position as it was. */
function* hasCompletion(
  position: QueensPosition,
  guess: Branching,
  effort: Effort,
): Generator<false, boolean> {
  const { queenCount, openCount } = position;
  let isComplete = false;
  for (isComplete of backtrack(position, guess, position.lines.size, effort)) {
    if (isComplete) break;
    yield false;
  }
  position.rewind(queenCount, openCount);
  return isComplete;
}
