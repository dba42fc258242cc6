import { operateOnMany, operateOnOne } from '../../../pipeline/api.ts';
import { checkOptions, isBoolean } from '../../../pipeline/checks.ts';
import { ASYNC_CHECKS, type AsyncOptions } from '../../../pipeline/options.ts';
import type { Narrowed } from '../../../runtime/verdict.ts';
import { sudoku } from '../../game.ts';
import {
  SEARCH_CHECKS,
  type SearchOptions,
  type SudokuInput,
  type SudokuSource,
} from '../../input/options.ts';
import { operation } from './operation.ts';
import type { SudokuCandidates } from './record.ts';

export type { SudokuCandidates };

export interface SudokuCandidatesOptions extends SearchOptions {
  /** Says why a puzzle has no solution. */
  readonly diagnose?: boolean;
}

type CandidatesResult = Narrowed<SudokuCandidates, 'solution' | 'possible', 'unique' | 'multiple'>;

const CHECKS = { ...SEARCH_CHECKS, diagnose: isBoolean };

/** The true candidates of one puzzle: for each cell, the digits that it holds in some solution. */
export function findSudokuCandidates(
  puzzle: SudokuInput,
  options: SudokuCandidatesOptions = {},
): CandidatesResult {
  checkOptions(options, CHECKS);
  return operateOnOne(sudoku, operation, puzzle, options).record as CandidatesResult;
}

/** The same for any number of puzzles, on several threads, in input order and in bounded memory. */
export function findSudokusCandidates(
  puzzles: SudokuSource,
  options: SudokuCandidatesOptions & AsyncOptions = {},
): AsyncIterableIterator<CandidatesResult> {
  checkOptions(options, { ...CHECKS, ...ASYNC_CHECKS });
  return operateOnMany(sudoku, operation, puzzles, options) as AsyncIterableIterator<CandidatesResult>;
}
