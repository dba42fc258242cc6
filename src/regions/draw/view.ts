import { type RegionBoard, squaresOfPlacement } from '../model/board.ts';

/** A board with its marks, and what a hint or a step points at. */
export interface BoardView {
  readonly board: RegionBoard;
  /** The squares to look at. */
  readonly pointed?: readonly number[];
  /** The marks that are new, or wrong. */
  readonly stressed?: readonly number[];
}

export const solvedView = (board: RegionBoard, solution: readonly number[]): BoardView => ({
  board: { ...board, queens: squaresOfPlacement(solution), crosses: [] },
});
