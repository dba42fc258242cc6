/** Solves the coloured-region game: one queen in each row, column and region, and no two touch. */

import { ASYNC_CHECKS, checkOptions, isBoolean, isWhole, TIMEOUT_CHECK } from '../../../pipeline/checks.ts';
import type { AsyncOptions, TimeoutOption } from '../../../pipeline/options.ts';
import { eachOf } from '../../../pipeline/sources.ts';
import { Deadline } from '../../../runtime/deadline.ts';
import { InputError } from '../../../runtime/errors.ts';
import { finish } from '../../../runtime/pausable.ts';
import type { Narrowed } from '../../../runtime/verdict.ts';
import { noRegionEffort } from '../../engines/search.ts';
import { listSolutions } from '../../engines/solve.ts';
import { operateOnBoard } from '../../operation.ts';
import type { RegionsResult } from '../../output/records.ts';
import { answerRecord } from '../../output/result.ts';
import { runOnBoards } from '../../stream.ts';
import { boardSource, itemOf, type RegionsInput, type RegionsSource } from '../api.ts';
import { limitOf, task as solveTask } from './regions-solve.task.ts';

export interface ListRegionsOptions extends TimeoutOption {
  /** Where counting and listing stop: 1,000,000 by default, and nowhere for 0. */
  readonly limit?: number;
}

export interface SolveRegionsOptions extends ListRegionsOptions {
  /** Stops at the first solution, without proving it unique. */
  readonly one?: boolean;
  readonly count?: boolean;
}

type SolvedRegions = Narrowed<RegionsResult, 'regions' | 'solution', 'unique' | 'multiple' | 'solved'>;

const LIST_CHECKS = { ...TIMEOUT_CHECK, limit: isWhole(0) };
const SOLVE_CHECKS = { ...LIST_CHECKS, one: isBoolean, count: isBoolean };

function checkQuestion({ one, count, limit }: SolveRegionsOptions): void {
  if (one && count) throw new InputError('one and count contradict each other');
  if (limit !== undefined && !count) throw new InputError('limit goes with count');
}

/** A bad board is a verdict, never an exception. */
export function solveRegionBoard(board: RegionsInput, options: SolveRegionsOptions = {}): SolvedRegions {
  checkOptions(options, SOLVE_CHECKS);
  checkQuestion(options);
  const item = itemOf(board);
  return answerRecord(
    item,
    finish(operateOnBoard(solveTask, item, options, Deadline.never)).answer,
  ) as SolvedRegions;
}

/** One result for each board, in input order and in bounded memory. */
export function solveRegionBoards(
  boards: RegionsSource,
  options: SolveRegionsOptions & AsyncOptions = {},
): AsyncIterableIterator<SolvedRegions> {
  checkOptions(options, { ...SOLVE_CHECKS, ...ASYNC_CHECKS });
  checkQuestion(options);
  const { threads, signal, ...question } = options;
  const batches = runOnBoards(solveTask, { options: question }, [boardSource(boards)], { threads, signal });
  return eachOf(batches as AsyncIterable<SolvedRegions[]>, signal);
}

/** A result for each solution, found as it is asked for. A board without any gets one result that says why. */
export function listRegionSolutions(
  board: RegionsInput,
  options: ListRegionsOptions = {},
): IterableIterator<SolvedRegions> {
  checkOptions(options, LIST_CHECKS);
  const item = itemOf(board);
  function* results(): Generator<SolvedRegions, void> {
    const budget = { deadline: Deadline.after(options.timeout), effort: noRegionEffort() };
    for (const answer of listSolutions(item.entry, limitOf(options), budget))
      if (answer !== 'paused') yield answerRecord(item, answer) as SolvedRegions;
  }
  return results();
}
