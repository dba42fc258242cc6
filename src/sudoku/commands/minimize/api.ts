import { operateOnMany, operateOnOne } from '../../../pipeline/api.ts';
import type { SudokuSource } from '../../../pipeline/api-source.ts';
import { ASYNC_CHECKS, checkOptions, isBoolean, isWhole, TIMEOUT_CHECK } from '../../../pipeline/checks.ts';
import { SEARCH_EXTRAS_CHECKS, type SearchExtrasOptions } from '../../../pipeline/extras-options.ts';
import type { AsyncOptions, TimeoutOption } from '../../../pipeline/options.ts';
import { anySeed } from '../../../runtime/random.ts';
import type { Narrowed } from '../../../runtime/verdict.ts';
import { READING_CHECKS, type ReadingOptions, type SudokuInput } from '../api.ts';
import { task } from './minimize.task.ts';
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
  return operateOnOne(task, puzzle, {
    ...options,
    seed: options.seed ?? anySeed(),
  }).record() as MinimizeResult;
}

/** The same for any number of puzzles, on several threads, in input order and in bounded memory. */
export function minimizeSudokus(
  puzzles: SudokuSource,
  options: MinimizeSudokuOptions & AsyncOptions = {},
): AsyncIterableIterator<MinimizeResult> {
  checkOptions(options, { ...CHECKS, ...ASYNC_CHECKS });
  const seeded = { ...options, seed: options.seed ?? anySeed() };
  return operateOnMany(task, puzzles, seeded) as AsyncIterableIterator<MinimizeResult>;
}
