import type { SudokuConstraint } from '../constraints/index.ts';
import type { RuleName } from '../constraints/rules.ts';

/** A puzzle with all its rules, in the form that reads back in. */
export interface SudokuPuzzle {
  /** One line, with `.` for blanks. For unreadable input, the start of that input. */
  readonly puzzle: string;
  /** Rows x columns, such as `2x3`. */
  readonly box?: string;
  readonly rules?: readonly RuleName[];
  /** One character a cell; cells with the same character form a region. */
  readonly regions?: string;
  readonly cages?: readonly { readonly sum: number; readonly cells: readonly string[] }[];
  /** Thermometers, dots, outside clues and the like. */
  readonly constraints?: readonly SudokuConstraint[];
  /** The pencil marks of each cell, such as `147`. */
  readonly candidates?: readonly string[];
  /** The range of symbols, such as `0-F`, if it is not `1` to `9` and then `A` to `P`. */
  readonly symbols?: string;
}

/** A digit in a cell. The digit counts from 1, whatever symbols the puzzle is written in. */
export interface CellDigit {
  readonly cell: string;
  readonly digit: number;
}
