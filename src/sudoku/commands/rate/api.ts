import { operateOnMany, operateOnOne } from '../../../pipeline/api.ts';
import type { SudokuSource } from '../../../pipeline/api-source.ts';
import { ASYNC_CHECKS, checkOptions, isBoolean, TIMEOUT_CHECK } from '../../../pipeline/checks.ts';
import { SEARCH_EXTRAS_CHECKS, type SearchExtrasOptions } from '../../../pipeline/extras-options.ts';
import type { AsyncOptions, TimeoutOption } from '../../../pipeline/options.ts';
import type { Narrowed } from '../../../runtime/verdict.ts';
import { READING_CHECKS, type ReadingOptions, type SudokuInput } from '../api.ts';
import { task } from './rate.task.ts';
import type { SudokuRating } from './record.ts';

export interface RateSudokuOptions extends ReadingOptions, TimeoutOption, SearchExtrasOptions {
  /** Goes on past `9.5+` with nested chains, which can take a second, and adds the `pearl` and the `diamond`. */
  readonly full?: boolean;
  /** Says why a puzzle has no solution or several. That can take a fraction of a second. */
  readonly diagnose?: boolean;
}

type RateResult = Narrowed<SudokuRating, 'solution' | 'rating' | 'level'>;

const CHECKS = {
  ...READING_CHECKS,
  ...TIMEOUT_CHECK,
  ...SEARCH_EXTRAS_CHECKS,
  full: isBoolean,
  diagnose: isBoolean,
};

/** Rates one classic 9x9 puzzle. Any other, or one without exactly one solution, gets only its verdict. */
export function rateSudoku(puzzle: SudokuInput, options: RateSudokuOptions = {}): RateResult {
  checkOptions(options, CHECKS);
  return operateOnOne(task, puzzle, options).record() as RateResult;
}

/** Rates any number of puzzles on several threads, in input order and in bounded memory. */
export function rateSudokus(
  puzzles: SudokuSource,
  options: RateSudokuOptions & AsyncOptions = {},
): AsyncIterableIterator<RateResult> {
  checkOptions(options, { ...CHECKS, ...ASYNC_CHECKS });
  return operateOnMany(task, puzzles, options) as AsyncIterableIterator<RateResult>;
}
