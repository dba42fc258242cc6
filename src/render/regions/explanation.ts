import type { RegionBoard } from '../../queens/regions/board.ts';
import { levelOfMoves, type RegionMove } from '../../queens/regions/logic/move.ts';
import { counted } from '../../runtime/text.ts';
import { regionBoardText } from './board-text.ts';
import { MOVE_LEGEND, movesText, playMoves, type StepLook } from './steps.ts';
import { solvedView } from './view.ts';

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
