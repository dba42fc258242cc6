/** The course of every command that gives one result for each puzzle: read, work, write, sum up. */

import { returnBytes } from '#host/buffers';
import { extraColumns } from '../pipeline/extras.late.ts';
import type { OperationOptions, OperationTask, Outcome } from '../pipeline/operation.ts';
import { type ExtrasTraits, extrasOf, type Report, type ReportSettings } from '../pipeline/report.ts';
import type { Source } from '../pipeline/sources.ts';
import { InputError } from '../runtime/errors.ts';
import type { Verdict } from '../runtime/verdict.ts';
import type { PuzzleFlags } from '../sudoku/commands/flags.ts';
import type { Panel } from '../sudoku/draw/figure.ts';
import { runOnPuzzles, type StreamOptions } from '../sudoku/stream.ts';
import { type Output, withOutput } from './output.ts';
import { checkPanelCount, writePicture } from './picture.ts';
import { NO_PROGRESS, startProgress } from './progress.ts';
import { type ArgumentKinds, puzzleSources, type SizedSource } from './puzzle-sources.ts';
import { raiseStatus } from './status.ts';
import { Summary } from './summary.ts';
import { isTerminal, note, STDERR, wantsColour } from './terminal.ts';

/** What one thread gets through of the easiest puzzles. */
const MOST_BYTES_A_SECOND = 600e6;

interface RunStyle extends ExtrasTraits {
  /** Written before the first result. */
  readonly header?: string;
  /** Written after the last result. */
  readonly footer?: string;
  /** Said at the end, in place of the tally of verdicts. */
  readonly tally?: () => string;
  /** For a game other than Sudoku. */
  readonly argumentKinds?: ArgumentKinds;
  /** Exit statuses that differ from the usual ones. */
  readonly statuses?: Partial<Record<Verdict, number>>;
}

export type Reporter = (
  sources: readonly Source[],
  options: StreamOptions,
  settings: ReportSettings,
) => AsyncIterable<Report>;

/** Runs an operation over the puzzles of a command line, on threads. */
export function runOperation<Options extends OperationOptions, Found extends Outcome, Result extends object>(
  task: OperationTask<Options, Found, Result>,
  inputs: readonly string[],
  flags: NoInfer<Options> & PuzzleFlags,
): Promise<void> {
  const reporter: Reporter = (sources, options, report) =>
    runOnPuzzles(task, { options: flags, report }, sources, options) as AsyncIterable<Report>;
  const { skipsSearch, reserved } = task;
  const frame = { header: task.header?.(flags), footer: task.footer?.(flags) };
  return runReporter(reporter, inputs, flags, { ...frame, skipsSearch, reserved });
}

export async function runReporter(
  reporter: Reporter,
  inputs: readonly string[],
  flags: PuzzleFlags & { readonly format?: string },
  style: RunStyle,
): Promise<void> {
  const { inputFormat, size, box, rules, symbols, asRead, threads, diagnose = false } = flags;
  if (size && box && box.rows * box.columns !== size) {
    throw new InputError(`--box ${box.rows}x${box.columns} does not fit --size ${size}`);
  }
  const { footer, statuses } = style;
  const { format, keep, check } = flags;
  const hasFields = format === 'csv' || format === 'json';
  if (keep && !hasFields) throw new InputError('--keep needs --format csv or json');
  const extras = extrasOf({ keep, check, stats: flags.stats && hasFields }, style);
  const keepRecords = keep || check || flags.keepRecords;
  let { header = '' } = style;
  if (extras && format === 'csv' && header)
    header = `${[header.trimEnd(), ...extraColumns(extras)].join(',')}\n`;
  const summary = new Summary(diagnose);
  const badSources: InputError[] = [];
  await withOutput(flags.output, async (output) => {
    const sources = puzzleSources(inputs, style.argumentKinds);
    const reading = { inputFormat, size, box, rules, symbols, asRead, keepRecords };
    const knownBytes = sources.reduce((sum, { bytes }) => sum + (bytes || 0), 0);
    const leastSeconds = knownBytes / MOST_BYTES_A_SECOND;
    const options = {
      reading,
      threads,
      leastSeconds,
      onBadSource: (error: InputError) => void badSources.push(error),
    };
    const settings = {
      colour: output.colour,
      colourNotes: wantsColour(STDERR),
      sharesTerminal: output.isTerminal && isTerminal(STDERR),
      diagnose,
      extras,
    };
    if (keep && format === 'csv') {
      const { surveyColumns, withKeptColumns } = await import('./kept-columns.ts');
      const survey = await surveyColumns(sources, reading);
      const reports = reporter(survey.sources, options, settings);
      await writeReports(
        withKeptColumns(reports, header, survey.names, style.reserved),
        output,
        summary,
        '',
        sources,
      );
    } else {
      await writeReports(reporter(sources, options, settings), output, summary, header, sources);
    }
    if (footer && summary.count > 0) await output.write(footer);
    if (flags.stats && summary.count > 0) summary.tellStats();
    if (style.tally && summary.count > 0) note(style.tally());
    else summary.tellTally();
    summary.tellChecks();
    raiseStatus(summary.status(statuses));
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
): Promise<void> {
  const totalBytes = sources.reduce((sum, { bytes }) => sum + bytes, 0);
  // A bar would overwrite what the user is typing.
  const progress = sources.some(({ isTyped }) => isTyped) ? NO_PROGRESS : startProgress('puzzles');
  const panels: Panel[] = [];
  let unwritten = header;
  try {
    for await (const report of reports) {
      for (const piece of inFewPieces([unwritten, ...report.output])) await output.write(piece);
      for (const bytes of report.borrowed) returnBytes(bytes);
      unwritten = '';
      panels.push(...report.panels);
      checkPanelCount(panels.length);
      await summary.add(report);
      if (report.count > 0)
        progress.update(summary.count, totalBytes > 0 ? report.offset / totalBytes : undefined);
    }
  } finally {
    progress.stop();
  }
  await writePicture(panels, output);
}

/** A write costs more than copying a small piece, and less than copying a large one. */
function inFewPieces(pieces: readonly (string | Uint8Array)[]): (string | Uint8Array)[] {
  const filled = pieces.filter(({ length }) => length > 0);
  if (filled.length <= 3) return filled;
  return [Buffer.concat(filled.map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece)))];
}
