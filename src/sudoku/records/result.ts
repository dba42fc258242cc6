import type { Verdict } from '../solve.ts';
import type { DiagnosisRecord } from './diagnosis.ts';
import type { SudokuPuzzle } from './puzzle.ts';

export interface SudokuClash {
  readonly digit: number;
  /** Such as `row 3`, `cage 12` or `anti-knight`. */
  readonly house: string;
  readonly cells: readonly string[];
}

export interface SudokuResult extends SudokuPuzzle {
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
