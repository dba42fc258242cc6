/** `--all` and searches that are watched, whose output for one puzzle has no bound: it is written while the search goes on. */

import type { Reporter } from '../../../cli/puzzle-run.ts';
import { coloursFor } from '../../../draw/colours.ts';
import { type Report, type ReportSettings, ReportWriter } from '../../../pipeline/report.ts';
import { Deadline } from '../../../runtime/deadline.ts';
import { counted } from '../../../text/wording.ts';
import type { SearchEvent } from '../../../textbook/sudoku/search.ts';
import { type Batch, type Item, itemsOf } from '../../batch.ts';
import { type Answer, answers } from '../../engines/solve.ts';
import { readBatches } from '../../stream.ts';
import { referenceEngine } from '../../watch/engine.late.ts';
import { type SolveSettings, wantsDiagnosis, writeAnswer } from './sudoku-solve.task.ts';

const WRITE_EVERY_SECONDS = 0.005;

/** Follows the reference engine's search of one puzzle. */
export interface SearchWatcher {
  onEvent(event: SearchEvent): void;
  onPause(): Promise<void>;
  onEnd(): Promise<void>;
}

export function stepwiseReporter(
  own: SolveSettings,
  watch?: (item: Item) => Promise<SearchWatcher>,
): Reporter {
  return async function* (sources, options, shared) {
    for await (const batch of readBatches(sources, options)) {
      for (const item of itemsOf(batch))
        yield* reportOn(item, batch, { ...shared, ...own }, await watch?.(item));
    }
  };
}

async function* reportOn(
  item: Item,
  { offset }: Batch,
  settings: SolveSettings & ReportSettings,
  watcher: SearchWatcher | undefined,
): AsyncGenerator<Report, void> {
  const { format, goal, limit, timeout } = settings;
  const style = { format, goal, colours: coloursFor(settings.colour) };
  const engine = settings.reference ? referenceEngine(watcher?.onEvent, settings.strategies) : undefined;
  const question = { goal, limit, timeout, engine, diagnose: wantsDiagnosis(settings, item.alone) };

  const unfinished = { count: 0, offset };
  let writer = new ReportWriter(unfinished, settings);
  let due = Deadline.after(WRITE_EVERY_SECONDS);
  let last: Answer | undefined;
  for (const answer of answers(item.entry, question, Deadline.never)) {
    if (answer !== 'paused') {
      writeAnswer(writer, item, answer, style, last !== undefined);
      last = answer;
    }
    if (!due.passed()) continue;
    await watcher?.onPause();
    yield writer.report;
    writer = new ReportWriter(unfinished, settings);
    due = Deadline.after(WRITE_EVERY_SECONDS);
  }
  await watcher?.onEnd();
  writer.conclude(item, last as Answer);
  if (goal === 'all' && last?.capped) {
    const text = `stopped after ${counted(limit ?? 0, 'solution')}; there are more, and --limit 0 lists them all`;
    writer.addNote(item, 'multiple', text);
  }
  yield { ...writer.report, count: 1 };
}
