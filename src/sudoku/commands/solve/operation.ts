/** Solves a Sudoku, counts its solutions or lists them. */

import { copyBytes } from '#host/buffers';
import { asciiText } from '#host/bytes';
import type { OperationOptions, Outcomes } from '../../../pipeline/operation.ts';
import { cappedListNote, goalOf, limitOf, type SolutionOptions } from '../../../pipeline/options.ts';
import type { ThreadOptions } from '../../../pipeline/pool.ts';
import type { ReportWriter } from '../../../pipeline/report.ts';
import { borrowedCopy } from '../../../runtime/borrowed-copy.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import { TooLargeError } from '../../../runtime/errors.ts';
import type { Verdict } from '../../../runtime/verdict.ts';
import { jsonLine } from '../../../text/record-lines.ts';
import type { SearchEvent } from '../../../textbook/sudoku/search.ts';
import { type Batch, type Item, itemsOf } from '../../batch.ts';
import { type SolvedRun, solveInBulk } from '../../bulk.ts';
import type { Search, SearchOutcome } from '../../engines/engine.ts';
import { type Answer, answers, conclude, type Question, solutionsNeeded } from '../../engines/solve.ts';
import { type SudokuOperation, type SudokuTypes, sudokuTask } from '../../game.ts';
import { textsOfRun } from '../../input/plain-run.ts';
import { isClassic } from '../../model/layout.ts';
import type { Grid } from '../../model/puzzle.ts';
import { resultRecord } from '../../output/record.ts';
import { countText, renderResult, resultHeader } from '../../output/result.ts';
import type { ResultFormat, SudokuResult } from '../../output/types.ts';
import { referenceEngine } from '../../watch/engine.late.ts';
import type { StrategiesOption } from '../../watch/strategies-option.ts';
import { runText } from './run-text.late.ts';

export interface SolveOptions extends OperationOptions, SolutionOptions, StrategiesOption {
  readonly format?: ResultFormat;
  readonly engine?: 'fast' | 'reference';
  /** Follows the reference engine's search, which then stays on the calling thread. */
  readonly onEvent?: (event: SearchEvent) => void;
}

interface SudokuSolution {
  readonly answer: Answer;
  /** It is the second or a later one of a list. */
  readonly isFurther?: boolean;
}

const usesReference = ({ engine, strategies, onEvent }: SolveOptions): boolean =>
  engine === 'reference' || strategies !== undefined || onEvent !== undefined;

const questionOf = (options: SolveOptions): Question => ({
  goal: goalOf(options),
  limit: limitOf(options),
  timeout: options.timeout,
  diagnose: options.diagnose,
  engine: usesReference(options) ? referenceEngine(options.onEvent, options.strategies) : undefined,
});

const run = (item: Item, options: SolveOptions, deadline: Deadline): Outcomes<SudokuSolution> =>
  item.answer ? { answer: item.answer } : eachAnswer(item, options, deadline);

const record = (item: Item, { answer }: SudokuSolution): SudokuResult => resultRecord(item, answer);

/** Without the bulk solver and the pool, which a page that solves one puzzle at a time need not load. */
export const singleOperation: SudokuOperation<SolveOptions, SudokuSolution, SudokuResult> = {
  name: 'sudoku-solve',
  run,
  record,
};

export const operation: SudokuOperation<SolveOptions, SudokuSolution, SudokuResult, SolvedRun> = {
  name: 'sudoku-solve',
  run,
  record,
  runInBulk: (batch, options, deadline, sink) =>
    usesReference(options) ? itemsOf(batch) : solveInBulk(batch, questionOf(options), deadline, sink),
  pack(run, { count }) {
    if (count || run.multiple > 0) return undefined;
    const solutions = new Uint8Array(run.solutions.length);
    copyBytes(run.solutions, solutions);
    return { ...run, solutions };
  },
  unpack: solvedRecords,
  runAlone: searchAhead,
};

function* eachAnswer(
  { entry, searched }: Item,
  options: SolveOptions,
  deadline: Deadline,
): Generator<SudokuSolution | 'paused', void> {
  let listed = 0;
  for (const answer of answers(entry, givenSearch(questionOf(options), searched), deadline))
    yield answer === 'paused' ? answer : { answer, isFurther: listed++ > 0 };
}

/** Of a run whose puzzles have one solution each. */
const verdictOfRun = ({ one }: SolveOptions): Verdict => (one ? 'solved' : 'unique');

function solvedRecords({ index, puzzles, solutions }: SolvedRun, options: SolveOptions): SudokuResult[] {
  const verdict = verdictOfRun(options);
  const solved = asciiText(solutions).split('\n');
  return textsOfRun(puzzles).map((puzzle, k) => ({
    index: index + k,
    line: puzzles.line + k,
    puzzle,
    ...puzzles.descriptions?.[k],
    verdict,
    solution: solved[k],
  }));
}

/** Searches on all cores, where that may pay. */
async function searchAhead(
  batch: Batch,
  options: SolveOptions,
  { threads, signal }: ThreadOptions,
): Promise<Batch> {
  const [{ entry }] = itemsOf(batch);
  // The first solution is that of the undivided search, which other threads cannot hasten.
  if (options.one || usesReference(options) || entry.kind !== 'puzzle' || entry.annotations?.guess?.doubt)
    return batch;
  const { puzzle, annotations } = entry;
  // A drawing whose rules are guessed is only ever proved unique.
  const limit = annotations?.guess ? 2 : solutionsNeeded(questionOf(options));
  if (limit === 2 && isClassic(puzzle.layout) && !puzzle.candidates) return batch;
  const { searchOnAllCores } = await import('./shared-search.ts');
  try {
    const { timeout } = options;
    return { ...batch, searched: await searchOnAllCores(puzzle, limit, { threads, signal, timeout }) };
  } catch (error) {
    // `run` will meet it too, and make a verdict of it.
    if (error instanceof TooLargeError) return batch;
    throw error;
  }
}

/** The question, answered from the outcome of a search that has been made for it already, if there is one. */
function givenSearch(question: Question, outcome: SearchOutcome | undefined): Question {
  if (!outcome) return question;
  return { ...question, engine: () => replay(outcome), timeout: outcome.timedOut ? 0 : question.timeout };
}

function replay({ found, solution, stats, timedOut }: SearchOutcome): Search {
  const search = {
    found: 0,
    advance(target: number): ReturnType<Search['advance']> {
      search.found = Math.min(found, target);
      return found >= target ? 'reached' : timedOut ? 'paused' : 'exhausted';
    },
    solution: (): Grid => solution as Grid,
    stats: () => stats,
    close(): void {},
  };
  return search;
}

export const task = /* @__PURE__ */ sudokuTask(operation, {
  render(item, { answer, isFurther }, options, colours) {
    const { format = 'line' } = options;
    return renderResult(item, answer, { format, goal: goalOf(options), colours }, isFurther);
  },
  writeBulk: (writer, run, options) => (options.count ? writeCounts : writeSolutions)(writer, run, options),
  header: (options) => resultHeader({ format: options.format ?? 'line', goal: goalOf(options) }),
  note: cappedListNote,
  // Not if the question was how many solutions it has, or which.
  diagnosesUnasked: ({ count, all }) => !count && !all,
  isUnbounded: ({ all, onEvent }) => all || onEvent !== undefined,
});

/** The fast path: the kernel's solutions go out in bulk, unless one needs colours, a picture or a warning. */
function writeSolutions(writer: ReportWriter<SudokuTypes>, run: SolvedRun, options: SolveOptions): boolean {
  const { format = 'line' } = options;
  if (format === 'svg' || (format === 'grid' && writer.colours.level > 0) || run.multiple > 0) return false;
  const verdict = verdictOfRun(options);
  // The kernel's template has no slot for a title.
  if (format === 'json' && run.puzzles.descriptions)
    writer.write(solvedRecords(run, options).map(jsonLine).join(''));
  else writer.writeBorrowed(format === 'line' ? borrowedCopy(run.solutions) : runText(run, verdict, format));
  writer.tally(verdict, run.counts.length);
  return true;
}

/** Likewise its counts, if they are all that is to be said. */
function writeCounts(
  writer: ReportWriter<SudokuTypes>,
  { counts, multiple }: SolvedRun,
  options: SolveOptions,
): boolean {
  if (options.format !== 'line' || (multiple > 0 && writer.wantsNote('multiple'))) return false;
  const question = questionOf(options);
  for (const found of counts) writer.write(`${countText(conclude(question, found, undefined))}\n`);
  writer.tally('unique', counts.length - multiple);
  writer.tally('multiple', multiple);
  return true;
}
