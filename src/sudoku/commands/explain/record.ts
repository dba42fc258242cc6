import type { SudokuStep, SudokuStepPattern } from '../../tutor/types.ts';
import type { SudokuRating } from '../rate/record.ts';

interface StepPosition {
  /** With `boards`: for each cell, row by row, its digit or its candidates before the step, such as `147`. */
  readonly before?: readonly string[];
}

/** Only a puzzle with one solution has `steps`, and only a classic 9x9 one a `rating`. */
export interface ExplanationRecord extends SudokuRating {
  readonly steps?: readonly (SudokuStep & SudokuStepPattern & StepPosition)[];
}

export interface SudokuExplanation extends ExplanationRecord {
  /** The whole explanation as the command prints it. */
  readonly text: string;
  /** A self-contained page with a picture for each step, if it was asked for. */
  readonly html?: string;
}
