import { operateOnMany, operateOnOne } from '../../../pipeline/api.ts';
import { checkOptions } from '../../../pipeline/checks.ts';
import {
  ASYNC_CHECKS,
  type AsyncOptions,
  KEEP_CHECK,
  type KeepOption,
  TIMEOUT_CHECK,
  type TimeoutOption,
} from '../../../pipeline/options.ts';
import { sudoku } from '../../game.ts';
import {
  READING_CHECKS,
  type ReadingOptions,
  type SudokuInput,
  type SudokuSource,
} from '../../input/options.ts';
import { operation } from './operation.ts';
import type { SudokuCanonical } from './record.ts';

export type { SudokuCanonical };

export interface CanonicalSudokuOptions extends ReadingOptions, KeepOption, TimeoutOption {}

const CHECKS = { ...READING_CHECKS, ...KEEP_CHECK, ...TIMEOUT_CHECK };

/** The least equivalent of a classic 9x9 puzzle or full grid. Any other gets the verdict `invalid`. */
export function canonicalizeSudoku(
  puzzle: SudokuInput,
  options: CanonicalSudokuOptions = {},
): SudokuCanonical {
  checkOptions(options, CHECKS);
  return operateOnOne(sudoku, operation, puzzle, options).record;
}

/** The same for any number of puzzles, on several threads, in input order and in bounded memory. */
export function canonicalizeSudokus(
  puzzles: SudokuSource,
  options: CanonicalSudokuOptions & AsyncOptions = {},
): AsyncIterableIterator<SudokuCanonical> {
  checkOptions(options, { ...CHECKS, ...ASYNC_CHECKS });
  return operateOnMany(sudoku, operation, puzzles, options);
}
