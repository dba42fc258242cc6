/** The command's side of an operation: its output in every format, and the task that worker threads load. */

import type { ChalkInstance } from 'chalk';
import { returnBytes } from '#host/buffers';
import type { Figure, Rendered } from '../draw/sheet.ts';
import { Deadline } from '../runtime/deadline.ts';
import { type Pausable, yieldIfDue } from '../runtime/pausable.ts';
import type { BatchOf, Game, GameTypes } from './game.ts';
import {
  type BatchSink,
  type Operation,
  type OperationOptions,
  type Outcome,
  outcomesOf,
  recordsTask,
  runBatch,
  withRunAlone,
} from './operation.ts';
import { readRange } from './ranges.ts';
import { type Report, type ReportSettings, ReportWriter } from './report.ts';
import type { Source } from './source.ts';
import { readBatches, runOnPuzzles, type StreamOptions } from './stream.ts';
import type { Task } from './task.ts';

export interface Printer<T extends GameTypes, Options, Found, Bulk = never> {
  /** The output for one outcome, in every format but JSON. */
  render?(
    item: T['Item'],
    found: Found,
    options: Options,
    colours: ChalkInstance,
  ): Rendered | readonly Figure[];
  /** Writes the output for many puzzles at once, or returns false to get them one by one. */
  writeBulk?(writer: ReportWriter<T>, bulk: Bulk, options: Options): boolean;
  /** Written before the first result. */
  header?(options: Options): string;
  /** Written after the last result. */
  footer?(options: Options): string;
  /** Said about a puzzle after its verdict. */
  note?(last: Found, options: Options): string | undefined;
  /** Advice that is given once, however many puzzles call for it. */
  tip?(last: Found, options: Options): string | undefined;
  /** Whether a single broken puzzle is diagnosed unasked. By default it is. */
  diagnosesUnasked?(options: Options): boolean;
  /** Whether one puzzle's output has no bound. It is then written while the work goes on, on the calling thread. */
  isUnbounded?(options: Options): boolean;
}

/** With `report` a batch gives the command's output, and without it the library's records. */
interface TaskSettings<Options> {
  readonly options: Options;
  readonly report?: ReportSettings;
}

export interface OperationTask<
  T extends GameTypes,
  Options extends OperationOptions,
  Found extends Outcome<T>,
  Bulk = unknown,
> extends Task<TaskSettings<Options>, BatchOf<T>, unknown> {
  readonly game: Game<T>;
  readonly operation: Operation<T, Options, Found, object, Bulk>;
  readonly printer: Printer<T, Options, Found, Bulk>;
}

/** Mark each call `@__PURE__`, so that a page which wants only records does not load the printer. */
export function defineTask<
  T extends GameTypes,
  Options extends OperationOptions,
  Found extends Outcome<T>,
  Bulk,
>(
  game: Game<T>,
  operation: Operation<T, Options, Found, object, Bulk>,
  printer: NoInfer<Printer<T, Options, Found, Bulk>> = {},
): OperationTask<T, Options, Found, Bulk> {
  const task: OperationTask<T, Options, Found, Bulk> = {
    name: operation.name,
    game,
    operation,
    printer,
    prepare: ({ options, report }) =>
      report
        ? (batch, deadline) => reportOn(task, batch, options, report, deadline)
        : recordsTask(game, operation).prepare({ options }),
  };
  return task;
}

/** The command's reports on all the puzzles of some sources, in input order. */
export async function* reportsOf<
  T extends GameTypes,
  Options extends OperationOptions,
  Found extends Outcome<T>,
>(
  task: OperationTask<T, Options, Found>,
  options: NoInfer<Options>,
  sources: readonly Source[],
  stream: StreamOptions<T>,
  report: ReportSettings,
): AsyncGenerator<Report, void> {
  const { game, operation, printer } = task;
  if (printer.isUnbounded?.(options)) {
    for await (const batch of readBatches(game, sources, stream))
      yield* reportInParts(task, batch, options, report);
    return;
  }
  const jobs = runOnPuzzles(
    game,
    task,
    { options, report },
    sources,
    // Whoever looks ahead wants to see the puzzles.
    { ...withRunAlone(operation, options, stream), inRanges: !stream.ahead },
  );
  for await (const { output } of jobs) yield output as Report;
}

function* reportOn<T extends GameTypes, Options extends OperationOptions, Found extends Outcome<T>>(
  task: OperationTask<T, Options, Found>,
  given: BatchOf<T>,
  flags: Options,
  settings: ReportSettings,
  deadline: Deadline,
): Pausable<Report | undefined> {
  const read = given.range && readRange(task.game, given, given.range);
  if (given.range && !read) return undefined;
  const batch = read ? { ...given, entries: [read.entry] } : given;
  const { options, writer, sink } = startReport(task, batch, flags, settings);
  try {
    yield* runBatch(task.game, task.operation, batch, options, deadline, sink);
    return writer.report;
  } finally {
    if (read) returnBytes(read.bytes);
  }
}

const WRITE_EVERY_SECONDS = 0.005;

/** Only the last report on each puzzle counts it. */
async function* reportInParts<
  T extends GameTypes,
  Options extends OperationOptions,
  Found extends Outcome<T>,
>(
  task: OperationTask<T, Options, Found>,
  batch: BatchOf<T>,
  flags: Options,
  settings: ReportSettings,
): AsyncGenerator<Report, void> {
  const { options, writer, sink } = startReport(task, batch, flags, settings);
  for (const item of task.game.itemsOf(batch)) {
    let due = Deadline.after(WRITE_EVERY_SECONDS);
    let last: Found | undefined;
    for (const found of outcomesOf(task.operation.run(item, options, Deadline.never))) {
      // Before a result and not after it, so that the last one stays with its notes.
      if (due.passed()) {
        yield writer.take(0);
        await yieldIfDue();
        due = Deadline.after(WRITE_EVERY_SECONDS);
      }
      if (found === 'paused') continue;
      sink.add(item, found);
      last = found;
    }
    if (last) sink.conclude?.(item, last);
    yield writer.take(1);
  }
}

function startReport<T extends GameTypes, Options extends OperationOptions, Found extends Outcome<T>>(
  { game, operation, printer }: OperationTask<T, Options, Found>,
  batch: BatchOf<T>,
  flags: Options,
  settings: ReportSettings,
): { options: Options; writer: ReportWriter<T>; sink: BatchSink<T['Item'], Found, unknown> } {
  const diagnose = flags.diagnose || (batch.alone && (printer.diagnosesUnasked?.(flags) ?? true));
  const options = { ...flags, diagnose };
  const writer = new ReportWriter(game, batch, settings);
  const take = (bulk: unknown): boolean => printer.writeBulk?.(writer, bulk, options) ?? false;

  function add(item: T['Item'], found: Found): void {
    if (options.format === 'json') {
      writer.writeRecord(found.kept ?? item, found.answer, operation.record(item, found, options));
      return;
    }
    const output = printer.render?.(item, found, options, writer.colours) ?? [];
    if (typeof output === 'string')
      writer.writeResult(found.kept ?? item, found.answer, output, options.format);
    else for (const figure of [output].flat()) writer.write(figure);
  }

  function conclude(item: T['Item'], last: Found): void {
    writer.conclude(item, last.answer);
    const note = printer.note?.(last, options);
    if (note && last.answer) writer.addNote(item, last.answer.verdict, note);
    const tip = printer.tip?.(last, options);
    if (tip) writer.addTip(tip);
  }

  const bulk = settings.extras ? undefined : { take, stats: writer.report.stats };
  return { options, writer, sink: { bulk, add, conclude } };
}
