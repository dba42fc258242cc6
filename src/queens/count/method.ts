import { InputError } from '../../runtime/errors.ts';
import { withCommas } from '../../text/wording.ts';
import { linesOfRemainder, MAX_SEARCHED_ROWS } from '../completion/position.ts';
import { remainderOf } from '../completion/remainder.ts';
import type { Query } from '../engines/solve.ts';
import { countEmptyRows, isConstrained, type QueensBoard } from '../model/board.ts';

export const MAX_COUNT_SIZE = 32;
/** A larger board can be counted if it has no more room than the largest empty one. */
const MAX_OPEN_SQUARES = MAX_COUNT_SIZE ** 2;

/**
 * Whether a count must find each placement in turn. The counter has threads, checkpoints and shards, but takes no
 * limit, no other engine and no larger board. Throws for a board with too many placements to count either way.
 */
export function isCountedOneByOne(
  board: QueensBoard,
  { limit, engine }: Pick<Query, 'limit' | 'engine'>,
): boolean {
  if (limit) return true;
  if (board.n <= MAX_COUNT_SIZE) return engine === 'reference';
  if (hasFewOpenSquares(board)) return true;
  const exception = isConstrained(board)
    ? `, unless at most ${withCommas(MAX_OPEN_SQUARES)} squares are open`
    : '';
  throw new InputError(`solutions can be counted for N up to ${MAX_COUNT_SIZE}, not ${board.n}${exception}`);
}

function hasFewOpenSquares(board: QueensBoard): boolean {
  if (countEmptyRows(board) > MAX_SEARCHED_ROWS) return false;
  return linesOfRemainder(remainderOf(board)).squareCount <= MAX_OPEN_SQUARES;
}
