import { task } from '../jobs/candidates.task.ts';
import type { AsyncOptions, TimeoutOption } from '../jobs/options.ts';
import type { SudokuCandidates } from '../sudoku/records/candidates.ts';
import type { Narrowed } from '../sudoku/records/narrowed.ts';
import { SEARCH_EXTRAS_CHECKS, type SearchExtrasOptions } from './extras.ts';
import { operateOnMany, operateOnOne } from './operate.ts';
import { ASYNC_CHECKS, checkOptions, isBoolean, TIMEOUT_CHECK } from './options.ts';
import { READING_CHECKS, type ReadingOptions, type SudokuInput } from './reading.ts';
import type { SudokuSource } from './source.ts';

export interface SudokuCandidatesOptions extends ReadingOptions, TimeoutOption, SearchExtrasOptions {
  /** Says why a puzzle has no solution. */
  readonly diagnose?: boolean;
}

type CandidatesResult = Narrowed<SudokuCandidates, 'solution' | 'possible', 'unique' | 'multiple'>;

const CHECKS = { ...READING_CHECKS, ...TIMEOUT_CHECK, ...SEARCH_EXTRAS_CHECKS, diagnose: isBoolean };

/** The true candidates of one puzzle: for each cell, the digits that it holds in some solution. */
export function findSudokuCandidates(
  puzzle: SudokuInput,
  options: SudokuCandidatesOptions = {},
): CandidatesResult {
  checkOptions(options, CHECKS);
  return operateOnOne(task, puzzle, options).record() as CandidatesResult;
}

/** The same for any number of puzzles, on several threads, in input order and in bounded memory. */
export function findSudokusCandidates(
  puzzles: SudokuSource,
  options: SudokuCandidatesOptions & AsyncOptions = {},
): AsyncIterableIterator<CandidatesResult> {
  checkOptions(options, { ...CHECKS, ...ASYNC_CHECKS });
  return operateOnMany(task, puzzles, options) as AsyncIterableIterator<CandidatesResult>;
}
