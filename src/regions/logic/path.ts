/** The logical solve of a board that has one solution. */

import type { Deadline } from '../../runtime/deadline.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import { REGION_UNIT, type RegionBoard, squaresOfPlacement } from '../model/board.ts';
import { RegionPosition } from '../model/position.ts';
import type { RegionMove } from './move.ts';
import { applyMove, directMove, loneUnit } from './techniques.ts';
import { neededMoves, whatIf } from './what-if.ts';

export interface SolvedByLogic {
  readonly board: RegionBoard;
  readonly solution: readonly number[];
  readonly moves: readonly RegionMove[];
}

/** The easiest move. Only trial and error looks at the solution. */
export function* nextMove(
  position: RegionPosition,
  solution: readonly number[],
  deadline: Deadline,
): Pausable<RegionMove> {
  return directMove(position) ?? (yield* whatIf(position, deadline)) ?? trial(position, solution);
}

/** The moves from the marks of a board to its solution. */
export function* logicalPath(
  board: RegionBoard,
  solution: readonly number[],
  deadline: Deadline,
): Pausable<RegionMove[]> {
  const position = RegionPosition.of(board);
  const moves: RegionMove[] = [];
  while (!position.isSolved) {
    const move = yield* nextMove(position, solution, deadline);
    applyMove(position, move);
    moves.push(move);
  }
  return moves;
}

/** The moves up to the next queen, without those that it does not need. */
export function* movesToQueen(
  position: RegionPosition,
  solution: readonly number[],
  deadline: Deadline,
): Pausable<RegionMove[]> {
  const moves: RegionMove[] = [];
  const positions = [position.copy()];
  for (;;) {
    const move = yield* nextMove(position, solution, deadline);
    if (move.queen !== undefined) {
      // What a what-if rests on is not traced, so it keeps all that came before it.
      const isTraced = move.technique === 'last-square' && moves.every(({ consequences }) => !consequences);
      return [...(isTraced ? neededMoves(moves, positions, move.group) : moves), move];
    }
    applyMove(position, move);
    moves.push(move);
    positions.push(position.copy());
  }
}

/** Settles the region with the fewest squares to try. */
function trial(position: RegionPosition, solution: readonly number[]): RegionMove {
  const { regionOf } = position.board;
  const choices = (square: number): number => position.openIn(REGION_UNIT, 1 << regionOf[square]).length;
  const [queen] = squaresOfPlacement(solution)
    .filter((square) => position.isOpen(square))
    .sort((a, b) => choices(a) - choices(b));
  return { technique: 'trial', group: loneUnit(REGION_UNIT, regionOf[queen]), queen, crosses: [] };
}
