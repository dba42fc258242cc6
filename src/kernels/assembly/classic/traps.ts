/**
 * A trap is a contradiction that propagation cannot see, in a corner of the grid where the search is not guessing.
 * Sparse grids are full of them, and plain backtracking spends minutes on each. There are two ways out:
 *
 * - Guess again at the cell of the last dead end, for as long as it is open. This is the last-conflict reasoning
 *   of Lecoutre, Saïs, Tabary and Vidal.
 * - When dead ends pile up, audit the houses, and go on doing so until a board passes.
 */
import { Board } from './board';
import { Cell } from './cell';
import { chooseCell } from './choose';
import { housesCanBeFilled } from './matching';

/** Dead ends between two audits, each of which costs as much as a dozen nodes. */
const DEAD_ENDS_BEFORE_AUDIT = 128;
const NO_CELL: Cell = u32.MAX_VALUE;

let suspect = NO_CELL;
let deadEnds = 0;

// @inline
export function forgetDeadEnds(): void {
  suspect = NO_CELL;
  deadEnds = 0;
}

// @inline
export function noteDeadEnd(guessedCell: Cell): void {
  suspect = guessedCell;
  deadEnds++;
}

// @inline
export function failsAudit(board: Board): bool {
  if (deadEnds < DEAD_ENDS_BEFORE_AUDIT) return false;
  if (!housesCanBeFilled(board)) return true;
  deadEnds = 0;
  return false;
}

// @inline
export function cellToGuess(board: Board): Cell {
  return suspect !== NO_CELL && popcnt(board.candidates(suspect)) > 1 ? suspect : chooseCell(board);
}
