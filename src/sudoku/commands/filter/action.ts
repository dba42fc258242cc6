import { type Reporter, runOperation } from '../../../cli/run.ts';
import type { Invocation } from '../../../cli/sources.ts';
import { type Report, type ReportSettings, ReportWriter } from '../../../pipeline/report.ts';
import { lookAhead } from '../../../pipeline/source.ts';
import { Deadline } from '../../../runtime/deadline.ts';
import { counted, withCommas } from '../../../text/wording.ts';
import { type Batch, countOf, type Item, itemAt } from '../../batch.ts';
import { solveEntry } from '../../engines/solve.ts';
import type { SudokuTypes } from '../../game.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { resultHeader } from '../../output/result.ts';
import type { ResultFormat } from '../../output/types.ts';
import { renderUnsolved, unsolvedRecord } from '../../output/unsolved.ts';
import type { PuzzleFlags } from '../flags.ts';
import { type FilteredBatch, filterBatches } from './batches.ts';
import {
  type Criteria,
  criteriaOf,
  DROP_REASONS,
  type DropReason,
  type FilterCriteriaOptions,
} from './criteria.ts';
import { task } from './operation.ts';
import { refusalOfTests } from './quick-tests.ts';
import { type LineStyle, lineStyleOf, VerbatimWriter } from './verbatim.ts';

export interface FilterFlags extends PuzzleFlags, FilterCriteriaOptions {
  readonly format?: ResultFormat;
}

const REASONS: Readonly<Record<DropReason, string>> = {
  clues: 'by --clues',
  distinct: 'by --distinct',
  verdict: 'by --verdict',
  minimal: 'by --minimal',
  rating: 'by --rating',
  difficulty: 'by --difficulty',
  technique: 'by --technique',
  invalid: 'as invalid',
  timeout: 'at the timeout',
};

/** Enough to hold the first line end. */
const LOOK_AHEAD_BYTES = 64 * 1024;

export async function filterAction(invocation: Invocation<FilterFlags>): Promise<void> {
  const { flags } = invocation;
  const criteria = criteriaOf(flags);
  const { format = 'line' } = flags;
  const printer = new FilterPrinter(criteria, flags);
  const reporter: Reporter<SudokuTypes> = async function* ([first, ...others], options, settings) {
    const { start, source } = await lookAhead(first, LOOK_AHEAD_BYTES);
    if (!settings.sharesTerminal)
      printer.lineStyle = lineStyleOf(start.filter((chunk) => chunk instanceof Uint8Array));
    for await (const filtered of filterBatches(criteria, [source, ...others], options))
      yield printer.reportOn(filtered, settings);
  };
  const keepRecords = flags.format === undefined || format === 'csv' || format === 'json' || undefined;
  const options = { ...flags, criteria, keepRecords };
  await runOperation(task, { ...invocation, flags: options }, { reporter, tally: () => printer.tally() });
}

class FilterPrinter {
  /** That of the first input, for puzzles that are written as they came. */
  lineStyle?: LineStyle;
  private kept = 0;
  private readonly dropped = new Map<DropReason, number>();
  /** Absent if the puzzles are written anew, in the format asked for. */
  private verbatim?: VerbatimWriter;
  private previous?: Puzzle;

  constructor(
    private readonly criteria: Criteria,
    private readonly flags: FilterFlags,
  ) {}

  reportOn({ batch, drops, stats }: FilteredBatch, settings: ReportSettings): Report {
    const writer = new ReportWriter(task.game, batch, settings);
    if (batch.index === 1) for (const piece of this.begin(batch)) writer.write(piece);
    let first = 0;
    for (const whole of batch.entries) {
      const inBulk = whole.kind === 'run' && this.verbatim?.writeRun(whole, (k) => !drops[first + k]);
      for (const piece of inBulk || []) writer.write(piece);
      for (let k = 0; k < countOf(whole); k++) {
        const reason = drops[first + k];
        if (reason) this.dropped.set(reason, (this.dropped.get(reason) ?? 0) + 1);
        else this.kept++;
        const isTrouble = reason === 'invalid' || reason === 'timeout';
        if (!isTrouble && (reason ? whole.kind === 'run' : inBulk)) continue;
        const item = itemAt(batch, whole, first, k);
        if (this.verbatim) for (const piece of this.verbatim.write(item, !reason)) writer.write(piece);
        else if (!reason) this.writeAnew(writer, item);
        if (isTrouble) this.noteTrouble(writer, item, reason);
        else if (!reason) writer.conclude(item, undefined);
      }
      first += countOf(whole);
    }
    return { ...writer.report, stats };
  }

  /** Chooses how to write, and gives what the output starts with. */
  private begin({ entries: [entry] }: Batch): (string | Uint8Array)[] {
    const { format, keep, field } = this.flags;
    if (keep) return [];
    const record = entry.kind === 'run' ? undefined : entry.record;
    if (format !== undefined && (format === 'line' || format !== record?.format))
      return [resultHeader({ format })];
    this.verbatim = new VerbatimWriter(field, this.lineStyle, record?.header !== undefined);
    return this.verbatim.begin();
  }

  private writeAnew(writer: ReportWriter<SudokuTypes>, item: Item): void {
    const { format = 'line' } = this.flags;
    if (format === 'json') {
      writer.writeRecord(item, undefined, unsolvedRecord(item));
    } else {
      const place = { ...item, index: this.kept, previous: this.previous };
      writer.writeResult(item, undefined, renderUnsolved(place, { format, colours: writer.colours }), format);
      if (item.entry.kind === 'puzzle') this.previous = item.entry.puzzle;
    }
  }

  private noteTrouble(writer: ReportWriter<SudokuTypes>, item: Item, verdict: 'invalid' | 'timeout'): void {
    const { entry } = item;
    if (verdict === 'timeout' || !writer.wantsNote(verdict)) writer.conclude(item, { verdict });
    else
      writer.conclude(
        item,
        refusalOfTests(entry, this.criteria) ?? solveEntry(entry, { goal: 'prove' }, Deadline.never),
      );
  }

  tally(): string {
    const reasons = DROP_REASONS.filter((reason) => this.dropped.has(reason));
    const parts = reasons.map((reason) => `${withCommas(this.dropped.get(reason) ?? 0)} ${REASONS[reason]}`);
    const total = [...this.dropped.values()].reduce((sum, count) => sum + count, this.kept);
    const kept = `kept ${withCommas(this.kept)} of ${counted(total, 'puzzle')}`;
    return parts.length > 0 ? `${kept}; dropped ${parts.join(', ')}` : kept;
  }
}
