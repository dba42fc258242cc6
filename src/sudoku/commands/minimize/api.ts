import { operateOnMany, operateOnOne } from '../../../pipeline/api.ts';
import {
  ASYNC_CHECKS,
  type AsyncOptions,
  checkOptions,
  isBoolean,
  isWhole,
  SEARCH_EXTRAS_CHECKS,
  type SearchExtrasOptions,
  TIMEOUT_CHECK,
  type TimeoutOption,
} from '../../../pipeline/options.ts';
import { anySeed } from '../../../runtime/random.ts';
import type { Narrowed } from '../../../runtime/verdict.ts';
import { sudoku } from '../../game.ts';
import {
  READING_CHECKS,
  type ReadingOptions,
  type SudokuInput,
  type SudokuSource,
} from '../../input/options.ts';
import { operation } from './operation.ts';
import type { MinimizedSudoku } from './record.ts';

export interface MinimizeSudokuOptions extends ReadingOptions, TimeoutOption, SearchExtrasOptions {
  /** The same seed and input give the same puzzles. By default a seed is drawn at random. */
  readonly seed?: number;
  /** Drops needless cages and constraints too. */
  readonly constraints?: boolean;
  /** Says why a puzzle has no solution or several. */
  readonly diagnose?: boolean;
}

type MinimizeResult = Narrowed<MinimizedSudoku, 'solution' | 'minimal'>;

const CHECKS = {
  ...READING_CHECKS,
  ...TIMEOUT_CHECK,
  ...SEARCH_EXTRAS_CHECKS,
  seed: isWhole(0),
  constraints: isBoolean,
  diagnose: isBoolean,
};

/** A minimal puzzle with the same solution. One without exactly one solution gets only its verdict. */
export function minimizeSudoku(puzzle: SudokuInput, options: MinimizeSudokuOptions = {}): MinimizeResult {
  checkOptions(options, CHECKS);
  return operateOnOne(sudoku, operation, puzzle, {
    ...options,
    seed: options.seed ?? anySeed(),
  }).record as MinimizeResult;
}

/** The same for any number of puzzles, on several threads, in input order and in bounded memory. */
export function minimizeSudokus(
  puzzles: SudokuSource,
  options: MinimizeSudokuOptions & AsyncOptions = {},
): AsyncIterableIterator<MinimizeResult> {
  checkOptions(options, { ...CHECKS, ...ASYNC_CHECKS });
  const seeded = { ...options, seed: options.seed ?? anySeed() };
  return operateOnMany(sudoku, operation, puzzles, seeded) as AsyncIterableIterator<MinimizeResult>;
}
