import type { TimeoutOption } from '../jobs/options.ts';
import { sheetSvg } from '../render/sudoku/board-svg.ts';
import { hintPanels, hintRecord } from '../render/sudoku/tutor/hint.ts';
import { Deadline } from '../runtime/deadline.ts';
import type { HintRecord, Reveal } from '../sudoku/records/tutor.ts';
import { hintEntry } from '../sudoku/tutor/tutor.ts';
import { checkOptions, isBoolean, isOneOf, TIMEOUT_CHECK } from './options.ts';
import {
  isSudokuInput,
  READING_CHECKS,
  type ReadingOptions,
  readOne,
  type SudokuInput,
  textOf,
} from './reading.ts';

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
  const { progress, reveal = 3, svg, timeout } = options;
  const item = readOne(puzzle, options);
  const grid = progress === undefined ? undefined : textOf(progress);
  const proven = hintEntry(item.entry, grid, { timeout, diagnose: reveal === 3 }, Deadline.never);
  const record = hintRecord(item, proven, reveal);
  return svg ? { ...record, svg: sheetSvg(hintPanels(item, proven, reveal)) } : record;
}
