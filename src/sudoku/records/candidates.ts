import type { SudokuResult } from './result.ts';

export interface SudokuCandidates extends SudokuResult {
  /** For each cell, row by row, the digits that it holds in some solution, such as `147`. */
  readonly possible?: readonly string[];
}
