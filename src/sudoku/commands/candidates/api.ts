import { operateOnMany, operateOnOne } from '../../../pipeline/api.ts';
import type { SudokuSource } from '../../../pipeline/api-source.ts';
import { ASYNC_CHECKS, checkOptions, isBoolean, TIMEOUT_CHECK } from '../../../pipeline/checks.ts';
import { SEARCH_EXTRAS_CHECKS, type SearchExtrasOptions } from '../../../pipeline/extras-options.ts';
import type { AsyncOptions, TimeoutOption } from '../../../pipeline/options.ts';
import type { Narrowed } from '../../../runtime/verdict.ts';
import { READING_CHECKS, type ReadingOptions, type SudokuInput } from '../api.ts';
import { task } from './candidates.task.ts';
import type { SudokuCandidates } from './record.ts';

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
