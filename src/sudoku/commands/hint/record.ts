import type { CellDigit, SudokuResult } from '../../output/types.ts';
import type { Advice } from '../../tutor/hint.ts';
import type { Move } from '../../tutor/moment.ts';
import type { SudokuMistake, SudokuStep, SudokuStepPattern } from '../../tutor/types.ts';

/** Where to look (1), the technique as well (2), or the whole step (3). */
export type Reveal = 1 | 2 | 3;

/** Only a puzzle with one solution has a `hint`. The solution is never included. */
export interface HintRecord extends Omit<SudokuResult, 'solution'> {
  readonly hint?: Advice['kind'];
  /** The hint in words. */
  readonly text?: string;
  readonly mistakes?: readonly SudokuMistake[];
  /** Where to look for the first step. */
  readonly cells?: readonly string[];
  /** From `reveal` 2: the technique of the first step that `text` tells. */
  readonly technique?: Move['technique'];
  /** At `reveal` 3: the steps that lead to a digit, or to a change in the player's pencil marks. */
  readonly steps?: readonly (SudokuStep & SudokuStepPattern)[];
  /** At `reveal` 3: what those steps do in all. */
  readonly placements?: readonly CellDigit[];
  readonly eliminations?: readonly CellDigit[];
}

export interface SudokuHint extends HintRecord {
  /** An SVG document, if it was asked for. */
  readonly svg?: string;
}
