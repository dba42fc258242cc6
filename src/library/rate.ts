import type { AsyncOptions, TimeoutOption } from '../jobs/options.ts';
import { eachOf, runOnPuzzles } from '../jobs/puzzle-stream.ts';
import { task } from '../jobs/rate.task.ts';
import { ratingRecord } from '../render/sudoku/rated.ts';
import { Deadline } from '../runtime/deadline.ts';
import { rateEntry } from '../sudoku/rate-entry.ts';
import type { SudokuRating } from '../sudoku/records/rating.ts';
import { ASYNC_CHECKS, checkOptions, isBoolean, TIMEOUT_CHECK } from './options.ts';
import { READING_CHECKS, type ReadingOptions, readOne, readOptionsOf, type SudokuInput } from './reading.ts';
import { type SudokuSource, sourceOf } from './source.ts';

export interface RateSudokuOptions extends ReadingOptions, TimeoutOption {
  /** Says why a puzzle has no solution or several. That can take a fraction of a second. */
  readonly diagnose?: boolean;
}

const CHECKS = { ...READING_CHECKS, ...TIMEOUT_CHECK, diagnose: isBoolean };

/** Rates one classic 9x9 puzzle. Any other, or one without exactly one solution, gets only its verdict. */
export function rateSudoku(puzzle: SudokuInput, options: RateSudokuOptions = {}): SudokuRating {
  checkOptions(options, CHECKS);
  const { timeout, diagnose } = options;
  const item = readOne(puzzle, options);
  return ratingRecord(item, rateEntry(item.entry, { timeout, diagnose }, Deadline.never));
}

/** Rates any number of puzzles on several threads, in input order and in bounded memory. */
export function rateSudokus(
  puzzles: SudokuSource,
  options: RateSudokuOptions & AsyncOptions = {},
): AsyncIterableIterator<SudokuRating> {
  checkOptions(options, { ...CHECKS, ...ASYNC_CHECKS });
  const { timeout, diagnose, threads, signal } = options;
  const stream = { reading: readOptionsOf(options), threads, signal };
  return eachOf(runOnPuzzles(task, { timeout, diagnose }, [sourceOf(puzzles)], stream), signal);
}
