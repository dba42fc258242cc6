import type { SudokuClash } from './result.ts';

/** What can be seen in a player's grid without solving the puzzle. */
export interface SudokuPosition {
  /** For each cell, row by row, the digits that no digit on the board rules out, such as `147`. A filled cell has none. */
  readonly pencilMarks: readonly string[];
  /** Where the digits on the board break a rule. */
  readonly clashes: readonly SudokuClash[];
  /** Every cell is filled, and nothing clashes. */
  readonly solved: boolean;
  /** Why the puzzle or the grid could not be read. The lists are then empty. */
  readonly message?: string;
}
