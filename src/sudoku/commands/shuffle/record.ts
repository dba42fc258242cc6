import type { SudokuListing } from '../../output/types.ts';

/** Its `puzzle` and constraints are those of the new equivalent. */
export interface ShuffledSudoku extends SudokuListing {
  /** The solution that came with the puzzle, turned in the same way. It is not checked. */
  readonly solution?: string;
  /** Among the equivalents of one puzzle, from 1. */
  readonly copy?: number;
}

/** The copies of one puzzle are held in memory together. */
export const MOST_COPIES = 1_000_000;
