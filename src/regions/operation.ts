/** What a command does to each region board, defined once for the command, the library and their worker threads. */

import type { ChalkInstance } from 'chalk';
import { coloursFor } from '../draw/colours.ts';
import type { Figure } from '../draw/sheet.ts';
import type { TimeoutOption } from '../pipeline/options.ts';
import { type Report, type ReportSettings, ReportWriter } from '../pipeline/report.ts';
import type { Task } from '../pipeline/task.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { TimeoutError } from '../runtime/errors.ts';
import type { Pausable } from '../runtime/pausable.ts';
import { jsonLine } from '../text/records.ts';
import { noRegionEffort } from './engines/search.ts';
import type { RegionAnswer, SearchBudget } from './engines/solve.ts';
import type { RegionBoard } from './model/board.ts';
import type { BoardItem } from './output/result.ts';
import { answerMessage } from './output/words.ts';
import { type BoardBatch, boardItemsOf } from './stream.ts';

export interface BoardOptions extends TimeoutOption {
  readonly format?: string;
}

/** The verdict, and what the operation made of a board that it could work on. */
export interface BoardOutcome<Found> {
  readonly answer: RegionAnswer;
  readonly found?: Found;
}

interface BoardOperation<Options extends BoardOptions, Found, Result extends object> {
  /** That of its file, `NAME.task.ts`. */
  readonly name: string;
  run(
    board: RegionBoard,
    options: Options,
    budget: SearchBudget,
    item: BoardItem,
  ): Pausable<BoardOutcome<Found>>;
  /** What the library returns, and `--format json` prints. */
  record(item: BoardItem, outcome: BoardOutcome<Found>, options: Options): Result;
  /** The output in every other format, for an operation that has any. Text ends in a newline. */
  render?(
    item: BoardItem,
    outcome: BoardOutcome<Found>,
    options: Options,
    colours: ChalkInstance,
  ): string | Figure | Figure[];
}

/** With `report` a batch gives the command's output, and without it the library's records. */
export interface BoardTask<Options extends BoardOptions, Found, Result extends object>
  extends BoardOperation<Options, Found, Result>,
    Task<{ readonly options: Options; readonly report?: ReportSettings }, BoardBatch, Report | Result[]> {}

/** A board's own timeout is a verdict. The `deadline` is that of the whole batch, and throws. */
export function* operateOnBoard<Options extends BoardOptions, Found>(
  operation: BoardOperation<Options, Found, object>,
  item: BoardItem,
  options: Options,
  deadline: Deadline,
  effort = noRegionEffort(),
): Pausable<BoardOutcome<Found>> {
  if (item.entry.kind === 'invalid') return { answer: { verdict: 'invalid' } };
  try {
    return yield* operation.run(
      item.entry.board,
      options,
      { deadline: deadline.within(options.timeout), effort },
      item,
    );
  } catch (error) {
    if (!(error instanceof TimeoutError)) throw error;
    deadline.check();
    return { answer: { verdict: 'timeout' } };
  }
}

export function defineBoardOperation<Options extends BoardOptions, Found, Result extends object>(
  operation: BoardOperation<Options, Found, Result>,
): BoardTask<Options, Found, Result> {
  function* recordsOf(batch: BoardBatch, options: Options, deadline: Deadline): Pausable<Result[]> {
    const records: Result[] = [];
    for (const item of boardItemsOf(batch))
      records.push(
        operation.record(item, yield* operateOnBoard(operation, item, options, deadline), options),
      );
    return records;
  }

  function* reportOn(
    batch: BoardBatch,
    options: Options,
    settings: ReportSettings,
    deadline: Deadline,
  ): Pausable<Report> {
    const writer = new ReportWriter(batch, settings);
    const colours = coloursFor(settings.colour);
    for (const item of boardItemsOf(batch)) {
      deadline.check();
      const outcome = yield* operateOnBoard(operation, item, options, deadline, writer.report.stats);
      const output =
        options.format === 'json'
          ? recordLine(operation.record(item, outcome, options))
          : operation.render?.(item, outcome, options, colours);
      for (const piece of [output ?? []].flat()) writer.write(piece);
      concludeBoard(writer, item, outcome.answer);
    }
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

/** The command writes every count as a string, which no reader of JSON rounds. */
export const recordLine = (record: object): string =>
  jsonLine('count' in record ? { ...record, count: String(record.count) } : record);

/** Counts a board's verdict, and notes a bad one. */
export function concludeBoard(writer: ReportWriter, item: BoardItem, answer: RegionAnswer): void {
  writer.tally(answer.verdict, 1);
  const message = writer.wantsNote(answer.verdict) ? answerMessage(item.entry, answer) : undefined;
  if (message) writer.addNote(item, answer.verdict, message);
}

/** What parts the text about one board from that about the last. */
export const gapBefore = ({ index }: BoardItem): string => (index > 1 ? '\n' : '');

/** The same for prose, which also needs a heading. */
export const headingOf = (item: BoardItem, colours: ChalkInstance): string =>
  item.alone ? '' : `${gapBefore(item)}${colours.bold(`Board ${item.index}`)}\n`;
