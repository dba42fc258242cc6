/** The course of every command that gives one result for each puzzle: read, work, write, sum up. */

import { returnBytes } from '#host/buffers';
import { countCores } from '#host/threads';
import type { Figure } from '../draw/sheet.ts';
import { extraColumns } from '../pipeline/extras.late.ts';
import { extrasWanted, type GameTypes } from '../pipeline/game.ts';
import type { OperationOptions, Outcome } from '../pipeline/operation.ts';
import { MANY_WORKERS } from '../pipeline/pool.ts';
import { type OperationTask, reportsOf } from '../pipeline/printer.ts';
import type { Report, ReportSettings } from '../pipeline/report.ts';
import type { Source } from '../pipeline/source.ts';
import type { StreamOptions } from '../pipeline/stream.ts';
import { InputError } from '../runtime/errors.ts';
import type { Verdict } from '../runtime/verdict.ts';
import { checkFigureCount, writeFigures } from './figures.ts';
import type { CommonFlags } from './options.ts';
import { type Output, withOutput } from './output.ts';
import { NO_PROGRESS, startProgress } from './progress.ts';
import { type Invocation, puzzleSources, type SizedSource } from './sources.ts';
import { raiseStatus } from './status.ts';
import { Summary } from './summary.ts';
import { isTerminal, note, STDERR, wantsColour } from './terminal.ts';

/** What one thread gets through of the easiest puzzles. */
const MOST_BYTES_A_SECOND = 600e6;

/** Writing so much would keep many workers waiting for their next batches. */
const LARGE_BYTES = 128 * 1024;

export interface VerdictPolicy extends Pick<ReportSettings, 'unremarkable'> {
  /** Exit statuses that differ from the usual ones. */
  readonly statuses?: Partial<Record<Verdict, number>>;
}

export type Reporter<T extends GameTypes> = (
  sources: readonly Source[],
  stream: StreamOptions<T>,
  settings: ReportSettings,
) => AsyncIterable<Report>;

interface RunStyle<T extends GameTypes> extends VerdictPolicy {
  /** For a command that has more to do on the calling thread than to write the task's reports. */
  readonly reporter?: Reporter<T>;
  /** Said at the end, in place of the tally of verdicts. */
  readonly tally?: () => string;
}

/** The flags of a command are the options of its operation, and tell its game how to read. */
type OperationFlags<T extends GameTypes, Options> = Options &
  T['Reading'] &
  CommonFlags & { readonly keepRecords?: boolean; readonly omitsDescription?: boolean };

/** A command's action. It loads the operation only when it runs; `settle` fills in what commander cannot. */
export function operationAction<
  T extends GameTypes,
  Options extends OperationOptions,
  Found extends Outcome<T>,
  Flags = OperationFlags<T, Options>,
>(
  load: () => Promise<{ task: OperationTask<T, Options, Found> }>,
  settle?: (flags: Flags, inputs: readonly string[]) => NoInfer<Partial<Options> | Promise<Partial<Options>>>,
): (inputs: string[], flags: Flags & OperationFlags<T, Options>) => Promise<void> {
  return async (inputs, flags) => {
    const settled = { ...flags, ...(await settle?.(flags, inputs)) };
    await runOperation((await load()).task, { inputs, flags: settled });
  };
}

export async function runOperation<
  T extends GameTypes,
  Options extends OperationOptions,
  Found extends Outcome<T>,
>(
  task: OperationTask<T, Options, Found>,
  invocation: Invocation<NoInfer<OperationFlags<T, Options>>>,
  style: NoInfer<RunStyle<T>> = {},
): Promise<void> {
  const { game, operation, printer } = task;
  const { inputs, flags } = invocation;
  const { threads, format, keep, check, diagnose = false } = flags;
  const hasFields = format === 'csv' || format === 'json';
  if (keep && !hasFields) throw new InputError('--keep needs --format csv or json');
  const extras = extrasWanted(game, operation, { keep, check, stats: flags.stats && hasFields });
  let header = printer.header?.(flags) ?? '';
  if (extras && format === 'csv' && header)
    header = `${[header.trimEnd(), ...extraColumns(extras)].join(',')}\n`;
  const reporter: Reporter<T> = style.reporter ?? ((...run) => reportsOf(task, flags, ...run));
  const summary = new Summary(diagnose);
  const badSources: InputError[] = [];

  await withOutput(flags.output, async (output) => {
    const sources = puzzleSources(game, inputs);
    const knownBytes = sources.reduce((sum, { bytes }) => sum + (bytes || 0), 0);
    const stream = {
      reading: {
        ...flags,
        omitsDescription: flags.omitsDescription || format === 'line' || format === 'csv',
        keepRecords: keep || check || flags.keepRecords,
      },
      threads,
      leastSeconds: knownBytes / MOST_BYTES_A_SECOND,
      onBadSource: (error: InputError) => void badSources.push(error),
    };
    const settings = {
      colour: output.colour,
      colourNotes: wantsColour(STDERR),
      sharesTerminal: output.isTerminal && isTerminal(STDERR),
      diagnose,
      unremarkable: style.unremarkable,
      extras,
    };
    if (keep && format === 'csv') {
      const { surveyColumns, withKeptColumns } = await import('./kept-columns.ts');
      const survey = await surveyColumns(game, sources, stream.reading);
      const reports = withKeptColumns(
        reporter(survey.sources, stream, settings),
        header,
        survey.columns,
        operation.reserved,
      );
      await writeReports(reports, output, summary, '', sources, threads);
    } else {
      await writeReports(reporter(sources, stream, settings), output, summary, header, sources, threads);
    }

    const footer = printer.footer?.(flags);
    if (footer && summary.count > 0) await output.write(footer);
    if (flags.stats && summary.count > 0) summary.tellStats();
    if (style.tally && summary.count > 0) note(style.tally());
    else summary.tellTally();
    summary.tellChecks();
    raiseStatus(summary.status(style.statuses));
    // Throwing keeps the old file of -o, as the results are not all there.
    const last = badSources.pop();
    for (const { message } of badSources) note(message);
    if (last) throw last;
    if (summary.count === 0)
      throw new InputError(`found no puzzle in ${sources.map(({ name }) => name).join(', ')}`);
  });
}

async function writeReports(
  reports: AsyncIterable<Report>,
  output: Output,
  summary: Summary,
  header: string,
  sources: readonly SizedSource[],
  threads: number | undefined,
): Promise<void> {
  const totalBytes = sources.reduce((sum, { bytes }) => sum + bytes, 0);
  // A bar would overwrite what the user is typing.
  const progress = sources.some(({ isTyped }) => isTyped) ? NO_PROGRESS : startProgress('puzzles');
  const figures: Figure[] = [];
  let unwritten = header;
  try {
    for await (const report of reports) {
      for (const piece of inFewPieces([unwritten, ...report.output]))
        await output.write(piece, piece.length >= LARGE_BYTES && (threads ?? countCores()) > MANY_WORKERS);
      for (const bytes of report.borrowed) returnBytes(bytes);
      unwritten = '';
      figures.push(...report.figures);
      checkFigureCount(figures.length);
      await summary.add(report);
      if (report.count > 0)
        progress.update(summary.count, totalBytes > 0 ? report.offset / totalBytes : undefined);
    }
  } finally {
    progress.stop();
  }
  await writeFigures(figures, output);
}

/** A write costs more than copying a small piece, and less than copying a large one. */
function inFewPieces(pieces: readonly (string | Uint8Array)[]): (string | Uint8Array)[] {
  const filled = pieces.filter(({ length }) => length > 0);
  if (filled.length <= 3) return filled;
  return [Buffer.concat(filled.map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece)))];
}
