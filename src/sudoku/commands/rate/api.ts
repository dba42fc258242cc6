import { operateOnMany, operateOnOne } from '../../../pipeline/api.ts';
import { checkOptions, isBoolean } from '../../../pipeline/checks.ts';
import { ASYNC_CHECKS, type AsyncOptions } from '../../../pipeline/options.ts';
import type { Narrowed } from '../../../runtime/verdict.ts';
import { type SudokuGame, sudoku } from '../../game.ts';
import {
  SEARCH_CHECKS,
  type SearchOptions,
  type SudokuInput,
  type SudokuSource,
} from '../../input/options.ts';
import { operation } from './operation.ts';
import type { SudokuRating } from './record.ts';

export type { SudokuRating };

export interface RateSudokuOptions extends SearchOptions {
  /** Goes on past `9.5+` with nested chains, which can take a second, and adds the `pearl` and the `diamond`. */
  readonly full?: boolean;
  /** Says why a puzzle has no solution or several. That can take a fraction of a second. */
  readonly diagnose?: boolean;
}

type RateResult = Narrowed<SudokuRating, 'solution' | 'rating' | 'level'>;

const CHECKS = { ...SEARCH_CHECKS, full: isBoolean, diagnose: isBoolean };

/**
 * Rates one puzzle. Without exactly one solution it gets only its verdict. Only a classic 9x9 puzzle has a `rating`,
 * although the type promises one for every `unique` result: for any other puzzle, read `level` and `technique`.
 */
export function rateSudoku(puzzle: SudokuInput, options: RateSudokuOptions = {}): RateResult {
  return rateSudokuIn(sudoku, puzzle, options);
}

/** @internal */
export function rateSudokuIn(
  game: SudokuGame,
  puzzle: SudokuInput,
  options: RateSudokuOptions = {},
): RateResult {
  checkOptions(options, CHECKS);
  return operateOnOne(game, operation, puzzle, options).record as RateResult;
}

/** Rates any number of puzzles on several threads, in input order and in bounded memory. */
export function rateSudokus(
  puzzles: SudokuSource,
  options: RateSudokuOptions & AsyncOptions = {},
): AsyncIterableIterator<RateResult> {
  return rateSudokusIn(sudoku, puzzles, options);
}

/** @internal */
export function rateSudokusIn(
  game: SudokuGame,
  puzzles: SudokuSource,
  options: RateSudokuOptions & AsyncOptions = {},
): AsyncIterableIterator<RateResult> {
  checkOptions(options, { ...CHECKS, ...ASYNC_CHECKS });
  return operateOnMany(game, operation, puzzles, options) as AsyncIterableIterator<RateResult>;
}
