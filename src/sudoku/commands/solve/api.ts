import { eachRecord, operateOnMany, operateOnOne } from '../../../pipeline/api.ts';
import { checkOptions, isBoolean, isOneOf, isWholeFrom } from '../../../pipeline/checks.ts';
import {
  ASYNC_CHECKS,
  type AsyncOptions,
  SEARCH_EXTRAS_CHECKS,
  type SearchExtrasOptions,
  TIMEOUT_CHECK,
  type TimeoutOption,
} from '../../../pipeline/options.ts';
import { InputError } from '../../../runtime/errors.ts';
import type { Narrowed } from '../../../runtime/verdict.ts';
import { type SudokuGame, sudoku } from '../../game.ts';
import {
  READING_CHECKS,
  type ReadingOptions,
  type SudokuInput,
  type SudokuSource,
} from '../../input/options.ts';
import type { SudokuResult } from '../../output/types.ts';
import { STRATEGIES_CHECK, type StrategiesOption } from '../../watch/strategies-option.ts';
import { operation, singleOperation } from './operation.ts';

export interface ListSudokuOptions extends ReadingOptions, TimeoutOption, StrategiesOption {
  /** Where counting or listing stops: 1,000,000 by default, and nowhere for 0. */
  readonly limit?: number;
  /** `reference` is the textbook algorithm, which `strategies` implies. */
  readonly engine?: 'fast' | 'reference';
}

export interface SolveSudokuOptions extends ListSudokuOptions, SearchExtrasOptions {
  /** Stops at the first solution, whose verdict is then `solved`. */
  readonly one?: boolean;
  /** Counts the solutions. */
  readonly count?: boolean;
  /** Says why a puzzle has no solution or several. That can take a fraction of a second. */
  readonly diagnose?: boolean;
}

type SolveResult = Narrowed<SudokuResult, 'solution', 'unique' | 'multiple' | 'solved'>;

const LIST_CHECKS = {
  ...READING_CHECKS,
  ...TIMEOUT_CHECK,
  ...STRATEGIES_CHECK,
  limit: isWholeFrom(0),
  engine: isOneOf(['fast', 'reference']),
};
const SOLVE_CHECKS = {
  ...LIST_CHECKS,
  ...SEARCH_EXTRAS_CHECKS,
  one: isBoolean,
  count: isBoolean,
  diagnose: isBoolean,
};

/** Solves one puzzle, and says whether its solution is the only one. A bad puzzle is a verdict, not an error. */
export function solveSudoku(puzzle: SudokuInput, options: SolveSudokuOptions = {}): SolveResult {
  return solveSudokuIn(sudoku, puzzle, options);
}

/** @internal */
export function solveSudokuIn(
  game: SudokuGame,
  puzzle: SudokuInput,
  options: SolveSudokuOptions = {},
): SolveResult {
  checkOptions(options, SOLVE_CHECKS);
  checkSolveOptions(options);
  return operateOnOne(game, singleOperation, puzzle, options).record as SolveResult;
}

/** Solves any number of puzzles on several threads, in input order and in bounded memory. */
export function solveSudokus(
  puzzles: SudokuSource,
  options: SolveSudokuOptions & AsyncOptions = {},
): AsyncIterableIterator<SolveResult> {
  return solveSudokusIn(sudoku, puzzles, options);
}

/** @internal */
export function solveSudokusIn(
  game: SudokuGame,
  puzzles: SudokuSource,
  options: SolveSudokuOptions & AsyncOptions = {},
): AsyncIterableIterator<SolveResult> {
  checkOptions(options, { ...SOLVE_CHECKS, ...ASYNC_CHECKS });
  checkSolveOptions(options);
  return operateOnMany(game, operation, puzzles, options) as AsyncIterableIterator<SolveResult>;
}

/** Lazily gives a result for each solution of one puzzle; or one result that says why there is none. */
export function listSudokuSolutions(
  puzzle: SudokuInput,
  options: ListSudokuOptions = {},
): IterableIterator<SolveResult> {
  return listSudokuSolutionsIn(sudoku, puzzle, options);
}

/** @internal */
export function listSudokuSolutionsIn(
  game: SudokuGame,
  puzzle: SudokuInput,
  options: ListSudokuOptions = {},
): IterableIterator<SolveResult> {
  checkOptions(options, LIST_CHECKS);
  checkSolveOptions(options, true);
  return eachRecord(game, singleOperation, puzzle, {
    ...options,
    all: true,
  }) as IterableIterator<SolveResult>;
}

function checkSolveOptions(
  { one, count, limit, strategies, engine }: SolveSudokuOptions,
  isList = false,
): void {
  if (one && count) throw new InputError('the options one and count exclude each other');
  if (limit !== undefined && !count && !isList) throw new InputError('the option limit needs count');
  if (strategies && engine === 'fast')
    throw new InputError('the option strategies is for the reference engine');
}
