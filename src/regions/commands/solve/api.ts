/** Solves the coloured-region game: one queen in each row, column and region, and no two touch. */

import { eachRecord, operateOnMany, operateOnOne } from '../../../pipeline/api.ts';
import { checkOptions, isBoolean, isString, isWholeFrom } from '../../../pipeline/checks.ts';
import {
  ASYNC_CHECKS,
  type AsyncOptions,
  TIMEOUT_CHECK,
  type TimeoutOption,
} from '../../../pipeline/options.ts';
import { InputError } from '../../../runtime/errors.ts';
import type { Narrowed } from '../../../runtime/verdict.ts';
import { regions } from '../../game.ts';
import type { BoardReading } from '../../input/reader.ts';
import type { RegionsInput, RegionsResult, RegionsSource } from '../../output/types.ts';
import { operation } from './operation.ts';

interface ListRegionsOptions extends TimeoutOption, BoardReading {
  /** Where counting and listing stop: 1,000,000 by default, and nowhere for 0. */
  readonly limit?: number;
}

export interface SolveRegionsOptions extends ListRegionsOptions {
  /** Stops at the first solution, without proving it unique. */
  readonly one?: boolean;
  readonly count?: boolean;
}

type SolvedRegions = Narrowed<RegionsResult, 'regions' | 'solution', 'unique' | 'multiple' | 'solved'>;

const LIST_CHECKS = { ...TIMEOUT_CHECK, field: isString, limit: isWholeFrom(0) };
const SOLVE_CHECKS = { ...LIST_CHECKS, one: isBoolean, count: isBoolean };

function checkQuestion({ one, count, limit }: SolveRegionsOptions): void {
  if (one && count) throw new InputError('one and count contradict each other');
  if (limit !== undefined && !count) throw new InputError('limit goes with count');
}

/** A bad board is a verdict, never an exception. */
export function solveRegionBoard(board: RegionsInput, options: SolveRegionsOptions = {}): SolvedRegions {
  checkOptions(options, SOLVE_CHECKS);
  checkQuestion(options);
  return operateOnOne(regions, operation, board, options).record as SolvedRegions;
}

/** One result for each board, in input order and in bounded memory. */
export function solveRegionBoards(
  boards: RegionsSource,
  options: SolveRegionsOptions & AsyncOptions = {},
): AsyncIterableIterator<SolvedRegions> {
  checkOptions(options, { ...SOLVE_CHECKS, ...ASYNC_CHECKS });
  checkQuestion(options);
  return operateOnMany(regions, operation, boards, options) as AsyncIterableIterator<SolvedRegions>;
}

/** A result for each solution, found as it is asked for. A board without any gets one result that says why. */
export function listRegionSolutions(
  board: RegionsInput,
  options: ListRegionsOptions = {},
): IterableIterator<SolvedRegions> {
  checkOptions(options, LIST_CHECKS);
  return eachRecord(regions, operation, board, { ...options, all: true }) as IterableIterator<SolvedRegions>;
}
