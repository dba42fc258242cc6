/** What a command does to each puzzle, defined once for the command, the library and their worker threads. */

import type { ChalkInstance } from 'chalk';
import { coloursFor } from '../draw/colours.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { asPausable, type Pausable } from '../runtime/pausable.ts';
import { addStats, type SearchStats } from '../runtime/verdict.ts';
import { type Batch, type Item, itemsOf } from '../sudoku/batch.ts';
import type { Panel } from '../sudoku/draw/figure.ts';
import type { Answer } from '../sudoku/engines/solve.ts';
import type { PlainRun } from '../sudoku/input/entry.ts';
import type { Rendered } from '../sudoku/output/result.ts';
import { solveBatch } from '../sudoku/solve-batch.ts';
import { type RecordExtras, withExtras } from './extras.late.ts';
import { type ExtrasTraits, extrasOf, type Report, type ReportSettings, ReportWriter } from './report.ts';
import type { Task } from './task.ts';

/** The flags of the command, or the options of the library's function. Plain data. */
export interface OperationOptions extends Omit<RecordExtras, 'reserved'> {
  readonly format?: string;
  readonly timeout?: number;
  readonly diagnose?: boolean;
}

/** Without an `answer`, the puzzle counts for no verdict. */
export interface Outcome {
  readonly answer?: Answer;
}

export interface Operation<Options extends OperationOptions, Found extends Outcome, Result extends object>
  extends ExtrasTraits {
  /** That of its file, `NAME.task.ts`. */
  readonly name: string;
  /** Has runs of plain 9x9 lines solved in bulk, and their answers passed to `run` as the `proof`. */
  readonly provesInBulk?: boolean;
  /** Whether the command diagnoses a single broken puzzle unasked. By default it does. */
  diagnosesUnasked?(options: Options): boolean;
  /** Advice for the user of the command, which is given once however many puzzles call for it. */
  tip?(found: Found, options: Options): string | undefined;
  run(item: Item, options: Options, deadline: Deadline, proof?: Answer): Found | Pausable<Found>;
  /** For a puzzle that has several results. Each gets a record, and the puzzle one verdict. */
  split?(found: Found): Iterable<Found>;
  /** What the library returns, and `--format json` prints. */
  record(item: Item, found: Found, options: Options): Result;
  /** The output in every other format. */
  render(item: Item, found: Found, options: Options, colours: ChalkInstance): Rendered | readonly Panel[];
  /** The output for a whole run of plain 9x9 lines, if it can be made in bulk and calls for no note. */
  renderRun?(run: PlainRun, options: Options): Uint8Array | undefined;
  /** Written before the first result. */
  header?(options: Options): string;
  /** Written after the last result. */
  footer?(options: Options): string;
}

/** With `report` a batch gives the command's output, and without it the library's records. */
interface OperationSettings<Options> {
  readonly options: Options;
  readonly report?: ReportSettings;
}

export interface OperationTask<Options extends OperationOptions, Found extends Outcome, Result extends object>
  extends Operation<Options, Found, Result>,
    Task<OperationSettings<Options>, Batch, Report | Result[]> {}

/** The library's records for one puzzle. */
export function recordsFor<Options extends OperationOptions, Found extends Outcome, Result extends object>(
  operation: Operation<Options, Found, Result>,
  item: Item,
  found: Found,
  options: Options,
): Result[] {
  const extras = extrasOf(options, operation);
  return Array.from(operation.split?.(found) ?? [found], (part) => {
    const record = operation.record(item, part, options);
    return extras ? withExtras(record, item, part.answer, extras) : record;
  });
}

export function defineOperation<
  Options extends OperationOptions,
  Found extends Outcome,
  Result extends object,
>(operation: Operation<Options, Found, Result>): OperationTask<Options, Found, Result> {
  function* runAll(
    batch: Batch,
    options: Options,
    deadline: Deadline,
    onFound: (item: Item, found: Found) => void,
    onStats?: (stats: SearchStats) => void,
  ): Pausable<void> {
    // The bulk solver counts its work only for all the puzzles together.
    const inputs =
      operation.provesInBulk && !options.stats
        ? withProofs(batch, options, deadline, onStats)
        : withoutProofs(batch);
    for (const [item, proof] of inputs) {
      deadline.check();
      onFound(item, yield* asPausable(operation.run(item, options, deadline, proof)));
    }
  }

  function* recordsOf(batch: Batch, options: Options, deadline: Deadline): Pausable<Result[]> {
    const records: Result[] = [];
    yield* runAll(batch, options, deadline, (item, found) => {
      for (const record of recordsFor(operation, item, found, options)) records.push(record);
    });
    return records;
  }

  function* reportOn(
    batch: Batch,
    flags: Options,
    settings: ReportSettings,
    deadline: Deadline,
  ): Pausable<Report> {
    const diagnose = flags.diagnose || (batch.alone && (operation.diagnosesUnasked?.(flags) ?? true));
    const options = { ...flags, diagnose, stats: settings.extras?.stats };
    const colours = coloursFor(settings.colour);
    const writer = new ReportWriter(batch, settings);
    const inBulk =
      operation.renderRun &&
      !settings.extras &&
      renderInBulk(batch, (run) => operation.renderRun?.(run, options));
    if (inBulk) return { ...writer.report, output: inBulk };
    const write = (item: Item, found: Found): void => {
      for (const part of operation.split?.(found) ?? [found]) {
        if (options.format === 'json') {
          writer.writeRecord(item, part.answer, operation.record(item, part, options));
          continue;
        }
        for (const piece of [operation.render(item, part, options, colours)].flat())
          writer.writeResult(item, part.answer, piece, options.format);
      }
      writer.conclude(item, found.answer);
      const tip = operation.tip?.(found, options);
      if (tip) writer.addTip(tip);
    };
    yield* runAll(batch, options, deadline, write, (stats) => addStats(writer.report.stats, stats));
    return writer.report;
  }

  return {
    ...operation,
    prepare:
      ({ options, report }) =>
      (batch, deadline) =>
        report ? reportOn(batch, options, report, deadline) : recordsOf(batch, options, deadline),
  };
}

/** The output of a batch whose puzzles all lie in runs that can be rendered whole. */
function renderInBulk(
  { entries }: Batch,
  render: (run: PlainRun) => Uint8Array | undefined,
): Uint8Array[] | undefined {
  if (!entries.every((entry) => entry.kind === 'run')) return undefined;
  const pieces = entries.map(render);
  return pieces.every((piece) => piece !== undefined) ? pieces : undefined;
}

type ItemWithProof = readonly [item: Item, proof?: Answer];

const withoutProofs = (batch: Batch): ItemWithProof[] => Array.from(itemsOf(batch), (item) => [item]);

function withProofs(
  batch: Batch,
  { timeout, diagnose }: OperationOptions,
  deadline: Deadline,
  onStats?: (stats: SearchStats) => void,
): ItemWithProof[] {
  // A puzzle that comes by itself may be a slow one, and its search must be able to pause.
  if (batch.count === 1 || batch.entries.some(({ kind }) => kind !== 'run')) return withoutProofs(batch);
  const proven: ItemWithProof[] = [];
  solveBatch(batch, { goal: 'prove', timeout, diagnose }, deadline, {
    onAnswer: (item, answer) => proven.push([item, answer]),
    onStats,
  });
  return proven;
}
