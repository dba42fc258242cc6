export {
  display,
  eliminate,
  expand,
  gridValues,
  nakedTwins,
  onlyChoice,
  type ReferenceOptions,
  search,
} from './sudoku/watch/reference-api.ts';
export { isAvailable, solveNQueens } from './textbook/queens.ts';
export type { Values } from './textbook/sudoku/board.ts';
