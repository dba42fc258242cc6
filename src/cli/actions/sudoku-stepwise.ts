/** `--all` and `--trace`, whose output for one puzzle has no bound: it is written while the search goes on. */
import { readBatches } from '../../jobs/puzzle-stream.ts';
import { placeOf, type Report, type ReportSettings, ReportWriter } from '../../jobs/report.ts';
import { coloursFor } from '../../render/colours.ts';
import { renderResult } from '../../render/sudoku/result.ts';
import { traceLines } from '../../render/sudoku/trace.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { counted, printable } from '../../runtime/text.ts';
import { type Batch, type Item, itemsOf } from '../../sudoku/batch.ts';
import { referenceEngine } from '../../sudoku/reference/engine.ts';
import type { SearchEvent } from '../../sudoku/reference/search.ts';
import { type Answer, answers } from '../../sudoku/solve.ts';
import { type Output, traceOutput } from '../output.ts';
import type { Reporter } from '../puzzle-run.ts';
import { type SolveSettings, wantsDiagnosis } from './sudoku-solve.task.ts';

const WRITE_EVERY_SECONDS = 0.005;

export function stepwiseReporter(own: SolveSettings, traces: boolean): Reporter {
  return async function* (sources, options, shared) {
    const trace = traces ? traceOutput() : undefined;
    for await (const batch of readBatches(sources, options)) {
      for (const item of itemsOf(batch)) yield* reportOn(item, batch, { ...shared, ...own }, trace);
    }
  };
}

async function* reportOn(
  item: Item,
  { offset }: Batch,
  settings: SolveSettings & ReportSettings,
  trace: Output | undefined,
): AsyncGenerator<Report, void> {
  const { format, goal, limit, timeout } = settings;
  const style = { format, goal, colours: coloursFor(settings.colour) };
  const symbols = item.entry.kind === 'puzzle' ? item.entry.puzzle.symbols : undefined;
  let traced = item.alone ? '' : `puzzle ${item.index} (${printable(placeOf(item))})\n`;
  const record = (event: SearchEvent): void => {
    traced += `${traceLines(event, symbols).join('\n')}\n`;
  };
  const engine = settings.reference ? referenceEngine(trace && record) : undefined;
  const question = { goal, limit, timeout, engine, diagnose: wantsDiagnosis(settings, item.alone) };

  const unfinished = { count: 0, offset };
  let writer = new ReportWriter(unfinished, settings);
  let due = Deadline.after(WRITE_EVERY_SECONDS);
  let last: Answer | undefined;
  for (const answer of answers(item.entry, question, Deadline.never)) {
    if (answer !== 'paused') {
      writer.write(renderResult(item, answer, style, last !== undefined));
      last = answer;
    }
    if (!due.passed()) continue;
    await trace?.write(traced);
    traced = '';
    yield writer.report;
    writer = new ReportWriter(unfinished, settings);
    due = Deadline.after(WRITE_EVERY_SECONDS);
  }
  await trace?.write(traced);
  writer.conclude(item, last as Answer);
  if (goal === 'all' && last?.capped) {
    const text = `stopped after ${counted(limit ?? 0, 'solution')}; there are more, and --limit 0 lists them all`;
    writer.addNote(item, 'multiple', text);
  }
  yield { ...writer.report, count: 1 };
}
