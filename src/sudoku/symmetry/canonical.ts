import { asciiText } from '#host/bytes';
import { canonicalLines } from '../../kernels/canonical.ts';
import type { Grid } from '../model/puzzle.ts';

/** The minlex form of the clues of a classic 9x9 puzzle, or of a full grid. Clues that clash have none. */
export function canonicalForm(clues: Grid): CanonicalForm | undefined {
  const { forms, automorphisms } = canonicalLines({ bytes: clues, count: 1, stride: clues.length });
  if (automorphisms[0] === 0) return undefined;
  return { text: asciiText(forms, 0, clues.length), automorphisms: automorphisms[0] };
}

export interface CanonicalForm {
  /** The least equivalent puzzle, on one line with `.` for blanks. Two puzzles are equivalent if these are equal. */
  readonly text: string;
  /** How many of the 3,359,232 symmetries of the grid give the puzzle back, but for the names of its digits. */
  readonly automorphisms: number;
}
