import type { SudokuListing } from '../../output/types.ts';

export interface SudokuCanonical extends SudokuListing {
  /** The least equivalent puzzle. */
  readonly canonical?: string;
  /** How many of the 3,359,232 symmetries of the grid give the puzzle back, but for the names of its digits. */
  readonly automorphisms?: number;
}
