import { operateOnMany, operateOnOne } from '../../../pipeline/api.ts';
import { checkOptions, isWholeFrom } from '../../../pipeline/checks.ts';
import {
  ASYNC_CHECKS,
  type AsyncOptions,
  KEEP_CHECK,
  type KeepOption,
  TIMEOUT_CHECK,
  type TimeoutOption,
} from '../../../pipeline/options.ts';
import { anySeed } from '../../../runtime/random.ts';
import { sudoku } from '../../game.ts';
import {
  READING_CHECKS,
  type ReadingOptions,
  type SudokuInput,
  type SudokuSource,
} from '../../input/options.ts';
import { operation } from './operation.ts';
import { MOST_COPIES, type ShuffledSudoku } from './record.ts';

export type { ShuffledSudoku };

export interface ShuffleSudokuOptions extends ReadingOptions, KeepOption, TimeoutOption {
  /** The same seed and input give the same equivalents. By default a seed is drawn at random. */
  readonly seed?: number;
}

const CHECKS = { ...READING_CHECKS, ...KEEP_CHECK, ...TIMEOUT_CHECK, seed: isWholeFrom(0) };

const WITH_SOLUTIONS = { keepRecords: true };

/** A random equivalent of one puzzle, by the symmetries that its rules keep. */
export function shuffleSudoku(puzzle: SudokuInput, options: ShuffleSudokuOptions = {}): ShuffledSudoku {
  checkOptions(options, CHECKS);
  return operateOnOne(sudoku, operation, puzzle, {
    ...options,
    ...WITH_SOLUTIONS,
    copies: 1,
    seed: options.seed ?? anySeed(),
  }).record;
}

/** So many `copies` of each of any number of puzzles, one by default, on several threads and in input order. */
export function shuffleSudokus(
  puzzles: SudokuSource,
  options: ShuffleSudokuOptions & AsyncOptions & { readonly copies?: number } = {},
): AsyncIterableIterator<ShuffledSudoku> {
  checkOptions(options, { ...CHECKS, ...ASYNC_CHECKS, copies: isWholeFrom(1, MOST_COPIES) });
  const { copies = 1, seed = anySeed() } = options;
  return operateOnMany(sudoku, operation, puzzles, { ...options, ...WITH_SOLUTIONS, copies, seed });
}
