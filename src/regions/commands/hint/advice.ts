/** What to tell a player who has marked some squares. */

import type { Pausable } from '../../../runtime/pausable.ts';
import { type RegionAnswer, type SearchBudget, solveBoard } from '../../engines/solve.ts';
import type { RegionMove } from '../../logic/move.ts';
import { movesToQueen, nextMove } from '../../logic/path.ts';
import {
  type BoardMarks,
  clashBetween,
  hasMarks,
  NO_MARKS,
  type QueenClash,
  type RegionBoard,
  squaresOfPlacement,
} from '../../model/board.ts';
import { RegionPosition } from '../../model/position.ts';

export interface WrongMark {
  readonly square: number;
  readonly kind: 'queen' | 'cross';
  /** With another of the player's queens. */
  readonly clash?: QueenClash;
}

/** The `board` has all the player's marks. */
export type RegionAdvice = { readonly board: RegionBoard } & (
  | { readonly kind: 'mistakes'; readonly mistakes: readonly WrongMark[] }
  | { readonly kind: 'step'; readonly moves: readonly RegionMove[] }
  | { readonly kind: 'finished' }
);

/**
 * Marks on the board are the player's, unless it needs them to have one solution. Those of `progress` always are.
 * Only a board with one solution gets advice.
 */
export function* adviseOn(
  given: RegionBoard,
  progress: BoardMarks,
  budget: SearchBudget,
): Pausable<{ answer: RegionAnswer; found?: RegionAdvice }> {
  let answer = yield* solveBoard({ ...given, ...NO_MARKS }, 2, budget);
  if (answer.verdict === 'multiple' && hasMarks(given)) answer = yield* solveBoard(given, 2, budget);
  if (answer.verdict !== 'unique' || !answer.solution) return { answer };
  const board = {
    ...given,
    queens: [...new Set([...given.queens, ...progress.queens])],
    crosses: [...new Set([...given.crosses, ...progress.crosses])],
  };
  const mistakes = mistakesOn(board, squaresOfPlacement(answer.solution));
  if (mistakes.length > 0) return { answer, found: { board, kind: 'mistakes', mistakes } };
  if (board.queens.length === board.size) return { answer, found: { board, kind: 'finished' } };
  const position = RegionPosition.of(board);
  // A player who marks only queens would get the same crosses as a hint every time.
  const moves =
    board.crosses.length > 0
      ? [yield* nextMove(position, answer.solution, budget.deadline)]
      : yield* movesToQueen(position, answer.solution, budget.deadline);
  return { answer, found: { board, kind: 'step', moves } };
}

function mistakesOn(board: RegionBoard, solution: readonly number[]): WrongMark[] {
  const clashOf = (queen: number): QueenClash | undefined =>
    board.queens.flatMap((other) => (other !== queen && clashBetween(board, queen, other)) || [])[0];
  const queens = board.queens.filter((square) => !solution.includes(square));
  const crosses = board.crosses.filter((square) => solution.includes(square));
  return [
    ...queens.map((square): WrongMark => ({ square, kind: 'queen', clash: clashOf(square) })),
    ...crosses.map((square): WrongMark => ({ square, kind: 'cross' })),
  ].sort((a, b) => a.square - b.square);
}
