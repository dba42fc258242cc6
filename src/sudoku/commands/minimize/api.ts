import { operateOnMany, operateOnOne } from '../../../pipeline/api.ts';
import { checkOptions, isBoolean, isOneOf, isWholeFrom } from '../../../pipeline/checks.ts';
import { ASYNC_CHECKS, type AsyncOptions } from '../../../pipeline/options.ts';
import { anySeed } from '../../../runtime/random.ts';
import type { Narrowed } from '../../../runtime/verdict.ts';
import { sudoku } from '../../game.ts';
import {
  SEARCH_CHECKS,
  type SearchOptions,
  type SudokuInput,
  type SudokuSource,
} from '../../input/options.ts';
import { LEVEL_NAMES, type Level } from '../../logic/catalogue.ts';
import { operation } from './operation.ts';
import type { MinimizedSudoku } from './record.ts';

export type { MinimizedSudoku };

export interface MinimizeSudokuOptions extends SearchOptions {
  /** The same seed and input give the same puzzles. By default a seed is drawn at random. */
  readonly seed?: number;
  /** Drops needless cages and constraints too. */
  readonly constraints?: boolean;
  /** Keeps the puzzle at this level or below. */
  readonly difficulty?: Level;
  /** Says why a puzzle has no solution or several. */
  readonly diagnose?: boolean;
}

type MinimizeResult = Narrowed<MinimizedSudoku, 'solution' | 'minimal'>;

const CHECKS = {
  ...SEARCH_CHECKS,
  seed: isWholeFrom(0),
  constraints: isBoolean,
  difficulty: isOneOf(LEVEL_NAMES),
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
