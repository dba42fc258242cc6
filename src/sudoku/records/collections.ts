/** What the commands for collections give, as plain objects. */
import type { SudokuResult } from './result.ts';

/** A result that was not solved, and so has a `verdict` only if it is `invalid`. */
export interface SudokuListing extends Omit<SudokuResult, 'verdict' | 'solution' | 'count' | 'capped'> {
  readonly verdict?: 'invalid';
}

export interface SudokuCanonical extends SudokuListing {
  /** The least equivalent puzzle. */
  readonly canonical?: string;
  /** How many of the 3,359,232 symmetries of the grid give the puzzle back, but for the names of its digits. */
  readonly automorphisms?: number;
}

/** Its `puzzle` and constraints are those of the new equivalent. */
export interface ShuffledSudoku extends SudokuListing {
  /** Among the equivalents of one puzzle, from 1. */
  readonly copy?: number;
}

/** If its verdict is `unique`, its `puzzle` and constraints are those that are left. */
export interface MinimizedSudoku extends SudokuResult {
  /** It is proved that nothing more can be taken away. On a large grid some of those proofs take too long. */
  readonly minimal?: boolean;
}
