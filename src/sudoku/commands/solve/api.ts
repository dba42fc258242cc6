import { type SudokuSource, sourceOf } from '../../../pipeline/api-source.ts';
import {
  ASYNC_CHECKS,
  checkOptions,
  isBoolean,
  isOneOf,
  isWhole,
  TIMEOUT_CHECK,
} from '../../../pipeline/checks.ts';
import { SEARCH_EXTRAS_CHECKS, type SearchExtrasOptions } from '../../../pipeline/extras-options.ts';
import type { AsyncOptions, TimeoutOption } from '../../../pipeline/options.ts';
import { extrasOf } from '../../../pipeline/report.ts';
import { eachOf } from '../../../pipeline/sources.ts';
import { Deadline } from '../../../runtime/deadline.ts';
import { InputError } from '../../../runtime/errors.ts';
import { DEFAULT_LIMIT, type Narrowed, type Verdict } from '../../../runtime/verdict.ts';
import type { Item } from '../../batch.ts';
import { answers, type Question, solveEntry } from '../../engines/solve.ts';
import { resultRecord } from '../../output/record.ts';
import type { SudokuResult } from '../../output/records.ts';
import type { SolvedRun } from '../../solve-batch.ts';
import { runOnPuzzles } from '../../stream.ts';
import { STRATEGIES_CHECK, type StrategiesOption } from '../../watch/strategies-option.ts';
import { READING_CHECKS, type ReadingOptions, readOne, readOptionsOf, type SudokuInput } from '../api.ts';
import { type PlainQuestion, questionOf, resultOf, task } from './solve.task.ts';
import { solvedRecords } from './solved-run.ts';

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
  limit: isWhole(0),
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
  checkOptions(options, SOLVE_CHECKS);
  const question = questionOf(solveQuestion(options));
  const item = readOne(puzzle, options);
  return resultOf(item, solveEntry(item.entry, question, Deadline.never), extrasOf(options)) as SolveResult;
}

/** Solves any number of puzzles on several threads, in input order and in bounded memory. */
export function solveSudokus(
  puzzles: SudokuSource,
  options: SolveSudokuOptions & AsyncOptions = {},
): AsyncIterableIterator<SolveResult> {
  checkOptions(options, { ...SOLVE_CHECKS, ...ASYNC_CHECKS });
  const { threads, signal } = options;
  const { engine, ...question } = solveQuestion(options);
  const stream = {
    reading: readOptionsOf(options),
    threads,
    signal,
    question: engine === 'reference' ? undefined : question,
  };
  const batches = runOnPuzzles(task, { ...question, engine }, [sourceOf(puzzles)], stream);
  return eachOf(unpacked(batches, options.one ? 'solved' : 'unique'), signal);
}

async function* unpacked(
  batches: AsyncIterable<readonly (SudokuResult | SolvedRun)[]>,
  verdictOfRuns: Verdict,
): AsyncGenerator<SolveResult[], void> {
  for await (const parts of batches) {
    yield parts.flatMap((part) =>
      'verdict' in part ? part : solvedRecords(part, verdictOfRuns),
    ) as SolveResult[];
  }
}

/** Lazily gives a result for each solution of one puzzle; or one result that says why there is none. */
export function listSudokuSolutions(
  puzzle: SudokuInput,
  options: ListSudokuOptions = {},
): IterableIterator<SolveResult> {
  checkOptions(options, LIST_CHECKS);
  return listResults(readOne(puzzle, options), questionOf(plainQuestion('all', options)));
}

function* listResults(item: Item, question: Question): Generator<SolveResult, void> {
  for (const answer of answers(item.entry, question, Deadline.never)) {
    if (answer !== 'paused') yield resultRecord(item, answer) as SolveResult;
  }
}

function solveQuestion(options: SolveSudokuOptions): PlainQuestion {
  const { one, count, limit, diagnose } = options;
  if (one && count) throw new InputError('the options one and count exclude each other');
  if (limit !== undefined && !count) throw new InputError('the option limit needs count');
  return {
    ...plainQuestion(one ? 'one' : count ? 'count' : 'prove', options),
    diagnose,
    extras: extrasOf(options),
  };
}

function plainQuestion(goal: Question['goal'], options: ListSudokuOptions): PlainQuestion {
  const { limit = DEFAULT_LIMIT, timeout, strategies, engine = strategies && 'reference' } = options;
  if (strategies && engine === 'fast')
    throw new InputError('the option strategies is for the reference engine');
  return { goal, limit: limit === 0 ? undefined : limit, timeout, engine, strategies };
}
