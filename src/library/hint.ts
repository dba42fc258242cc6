import { task } from '../jobs/hint.task.ts';
import type { TimeoutOption } from '../jobs/options.ts';
import type { HintRecord, Reveal } from '../sudoku/records/tutor.ts';
import { operateOnOne } from './operate.ts';
import { checkOptions, isBoolean, isOneOf, TIMEOUT_CHECK } from './options.ts';
import { isSudokuInput, READING_CHECKS, type ReadingOptions, type SudokuInput, textOf } from './reading.ts';

export interface HintSudokuOptions extends ReadingOptions, TimeoutOption {
  /** The player's grid, with or without pencil marks, in any layout. */
  readonly progress?: SudokuInput;
  /** Where to look (1), the technique as well (2), or the whole step (3, the default). */
  readonly reveal?: Reveal;
  /** Draws the hint too. */
  readonly svg?: boolean;
}

export interface SudokuHint extends HintRecord {
  /** An SVG document, if it was asked for. */
  readonly svg?: string;
}

const CHECKS = {
  ...READING_CHECKS,
  ...TIMEOUT_CHECK,
  progress: isSudokuInput,
  reveal: isOneOf([1, 2, 3]),
  svg: isBoolean,
};

/** The player's mistakes if there are any, and else the next step. */
export function hintSudoku(puzzle: SudokuInput, options: HintSudokuOptions = {}): SudokuHint {
  checkOptions(options, CHECKS);
  const { reveal = 3, svg } = options;
  const progress = options.progress === undefined ? undefined : textOf(options.progress);
  const { record, text } = operateOnOne(task, puzzle, {
    ...options,
    reveal,
    progress,
    diagnose: reveal === 3,
  });
  return svg ? { ...record(), svg: text('svg') } : record();
}
