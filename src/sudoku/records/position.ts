import type { SudokuConstraint } from '../constraints/index.ts';
import type { SudokuClash } from './result.ts';

/** What can be seen in a player's grid without solving the puzzle. */
export interface SudokuPosition {
  /** For each cell, row by row, the digits that no digit on the board rules out, such as `147`. A filled cell has none. */
  readonly pencilMarks: readonly string[];
  /** Where a digit on the board repeats against a rule. */
  readonly clashes: readonly SudokuClash[];
  /** The cages, rules and constraints that those digits break in some other way, with the filled cells to blame. */
  readonly broken: readonly { readonly constraint: SudokuConstraint; readonly cells: readonly string[] }[];
  /** Every cell is filled, and nothing clashes or is broken. */
  readonly solved: boolean;
  /** Why the puzzle or the grid could not be read. The lists are then empty. */
  readonly message?: string;
}
