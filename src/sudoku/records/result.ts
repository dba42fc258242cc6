import type { Verdict } from '../../runtime/verdict.ts';
import type { DiagnosisRecord } from './diagnosis.ts';
import type { SudokuExtras } from './extras.ts';
import type { SudokuPuzzle } from './puzzle.ts';

export interface SudokuClash {
  readonly digit: number;
  /** Such as `row 3`, `cage 12` or `anti-knight`. */
  readonly house: string;
  readonly cells: readonly string[];
}

/** How a puzzle from another program was read. */
export interface SudokuRemarks {
  /** The rules that were read from a SudokuPad drawing. */
  readonly read?: readonly string[];
  /** The prose and the drawings that were passed over, and may hold further rules. */
  readonly unread?: readonly string[];
  /** The same in sentences. */
  readonly notes?: readonly string[];
  /** Says that a solution which came with the puzzle disagrees with ours. */
  readonly warning?: string;
}

export interface SudokuResult extends SudokuPuzzle, SudokuRemarks, SudokuExtras {
  /** The puzzle's place in the input, from 1. */
  readonly index: number;
  /** The line of its source on which it starts, from 1. */
  readonly line: number;
  readonly verdict: Verdict;
  readonly solution?: string;
  readonly count?: number;
  /** The count or the list stopped at its limit. */
  readonly capped?: true;
  /** What is wrong, in words. */
  readonly message?: string;
  readonly diagnosis?: DiagnosisRecord | { readonly clashes: readonly SudokuClash[] };
}
