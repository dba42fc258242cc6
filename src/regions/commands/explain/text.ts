import { counted } from '../../../text/wording.ts';
import { regionBoardText } from '../../draw/board-text.ts';
import { solvedView } from '../../draw/view.ts';
import { levelOfMoves, type RegionMove } from '../../logic/move.ts';
import type { RegionBoard } from '../../model/board.ts';
import { MOVE_LEGEND, movesText, playMoves, type StepLook } from '../../output/steps.ts';

export interface SolvedByLogic {
  readonly board: RegionBoard;
  readonly solution: readonly number[];
  readonly moves: readonly RegionMove[];
}

/** The board, its moves and its solution, without a final newline. */
export function regionsExplanationText({ board, solution, moves }: SolvedByLogic, look: StepLook): string {
  return [
    regionBoardText({ board }, look.colours),
    '',
    ...(look.boards ? [MOVE_LEGEND, ''] : []),
    ...movesText(playMoves(board, moves), look),
    ...(look.boards || moves.length === 0 ? [] : ['']),
    regionBoardText(solvedView(board, solution), look.colours),
    '',
    `Solved in ${counted(moves.length, 'step')}. Level: ${levelOfMoves(moves)}.`,
  ].join('\n');
}
