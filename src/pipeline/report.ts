/** What a thread sends back for a batch of puzzles: the finished output, and what to say about it. */

import type { ChalkInstance } from 'chalk';
import { coloursFor } from '../draw/colours.ts';
import type { Figure, Rendered } from '../draw/sheet.ts';
import { addStats, type CheckOutcome, noStats, type SearchStats, type Verdict } from '../runtime/verdict.ts';
import { jsonLine } from '../text/record-lines.ts';
import { printable, withoutColours, wrapLine } from '../text/wording.ts';
import { type PlacedEntry, pictureRemarks, placeOf, type SourceEntry, withPictureFields } from './batch.ts';
import { extraValues, type KeptField, keptFields, withExtras } from './extras.late.ts';
import type { BatchOf, Game, GameTypes, RecordExtras } from './game.ts';

/** A batch of a million bad lines gets no more notes than this for each verdict. */
export const NOTES_PER_VERDICT = 10;

/** What every task that reports on puzzles is told, besides its own settings. */
export interface ReportSettings {
  readonly colour: boolean;
  readonly colourNotes: boolean;
  /** Results and notes appear together, so a note need not repeat what its result says. */
  readonly sharesTerminal: boolean;
  /** Every puzzle that is wrong gets its diagnosis and its note, however many there are. */
  readonly diagnose: boolean;
  /** Verdicts that need no note, because the output says all that was asked. */
  readonly unremarkable?: readonly Verdict[];
  /** Absent unless any were asked for. */
  readonly extras?: RecordExtras;
}

/** What notes are counted by. */
export type NoteKind = Verdict | 'wrong';

/** A row of CSV that still lacks its kept columns. */
export interface KeptRow {
  readonly own: string;
  readonly kept: readonly KeptField[];
  readonly place: string;
  readonly isUnreadable: boolean;
}

interface Note {
  /** A note without one says what a verdict is worth, and so is never left out. */
  readonly kind?: NoteKind;
  readonly text: string;
}

export interface Report {
  readonly output: (string | Uint8Array)[];
  /** In place of the output, for CSV under `--keep`. */
  readonly rows: KeptRow[];
  /** The pieces of `output` that are to be returned once they are written. */
  readonly borrowed: Uint8Array[];
  readonly figures: Figure[];
  readonly notes: Note[];
  /** Each is said once in a run. */
  readonly tips: string[];
  readonly tally: Partial<Record<Verdict, number>>;
  readonly checks: Partial<Record<CheckOutcome, number>>;
  readonly stats: SearchStats;
  readonly count: number;
  readonly offset: number;
}

export function emptyReport({ count, offset }: Pick<Report, 'count' | 'offset'>): Report {
  return {
    output: [],
    borrowed: [],
    rows: [],
    figures: [],
    notes: [],
    tips: [],
    tally: {},
    checks: {},
    stats: noStats(),
    count,
    offset,
  };
}

/** A line for standard error. The place and the message may both quote the input. */
export const noteAt = (place: string, message: string): string =>
  `solve: ${printable(`${place}: ${message}`)}`;

/** Whether an entry is neither a puzzle nor a record of a table. */
export const isUnreadable = ({ kind, record }: SourceEntry): boolean =>
  kind === 'invalid' && !record?.fields.length;

const CONTINUED = '#   ';

/** The comment that stands in for a result may be longer than a terminal is wide. */
const withFailureWrapped = (result: string): string =>
  result.replace(/^# (invalid|none|multiple): .*/m, (line) =>
    wrapLine(line, 80, CONTINUED, 'keep').join('\n'),
  );

export class ReportWriter<T extends GameTypes> {
  report: Report;
  readonly colours: ChalkInstance;
  private readonly noteColours: ChalkInstance;
  private noted: Partial<Record<Verdict, number>> = {};

  constructor(
    private readonly game: Game<T>,
    batch: Pick<BatchOf<T>, 'count' | 'offset'>,
    private readonly settings: ReportSettings,
  ) {
    this.report = emptyReport(batch);
    this.colours = coloursFor(settings.colour);
    this.noteColours = coloursFor(settings.colourNotes);
  }

  /** The report so far, as one on `count` puzzles. A new one is begun. */
  take(count: number): Report {
    const { report } = this;
    this.report = emptyReport(report);
    this.noted = {};
    return { ...report, count };
  }

  write(rendered: Rendered | Uint8Array): void {
    const { output, figures } = this.report;
    if (typeof rendered === 'string' && typeof output.at(-1) === 'string')
      output[output.length - 1] += rendered;
    else if (typeof rendered === 'string' || rendered instanceof Uint8Array) output.push(rendered);
    else figures.push(rendered);
  }

  /** Writes a puzzle's record as a line of JSON, with any extras. */
  writeRecord(item: T['Item'], answer: T['Answer'] | undefined, own: object): void {
    const { extras } = this.settings;
    const record = withPictureFields(own, item.entry);
    // No reader of JSON rounds a string.
    const exact = 'count' in record ? { ...record, count: String(record.count) } : record;
    this.write(jsonLine(extras ? withExtras(this.game, exact, item, answer, extras) : exact));
  }

  /** Writes a puzzle's result in any other format. A row of CSV gets any extras. */
  writeResult(
    item: T['Item'],
    answer: T['Answer'] | undefined,
    rendered: Rendered,
    format: string | undefined,
  ): void {
    const { extras } = this.settings;
    if (!extras || format !== 'csv' || typeof rendered !== 'string') {
      const isRead = this.settings.sharesTerminal && typeof rendered === 'string';
      this.write(isRead ? withFailureWrapped(rendered) : rendered);
      return;
    }
    const own = [rendered.slice(0, -1), ...extraValues(this.game, item, answer, extras)].join(',');
    const { entry } = item;
    if (extras.keep)
      this.report.rows.push({
        own,
        kept: keptFields(entry),
        place: placeOf(item),
        isUnreadable: isUnreadable(entry),
      });
    else this.write(`${own}\n`);
  }

  writeBorrowed(bytes: Uint8Array): void {
    this.write(bytes);
    this.report.borrowed.push(bytes);
  }

  tally(verdict: Verdict, count: number): void {
    if (count > 0) this.report.tally[verdict] = (this.report.tally[verdict] ?? 0) + count;
  }

  wantsNote(verdict: Verdict): boolean {
    const { diagnose, unremarkable } = this.settings;
    return diagnose || (!unremarkable?.includes(verdict) && (this.noted[verdict] ?? 0) < NOTES_PER_VERDICT);
  }

  /** Takes a puzzle's last word. */
  conclude(item: T['Item'], answer: T['Answer'] | undefined): void {
    if (item.entry.picture) this.addReading(item, item.entry.picture.board);
    this.addRemarks(item, answer);
    if (this.settings.extras?.check) this.addCheck(item, answer);
    if (!answer) return;
    const { verdict, stats } = answer;
    this.tally(verdict, 1);
    if (stats) addStats(this.report.stats, stats);
    const message = this.wantsNote(verdict) ? this.game.message(item.entry, answer) : undefined;
    if (message) this.addNote(item, verdict, message, this.game.details?.(item, answer, this.noteColours));
  }

  /** No verdict proves that a picture was read rightly, so the user always gets to check: a board, or one of many as a line. */
  private addReading(item: PlacedEntry, board: readonly string[]): void {
    const texts = pictureRemarks(item.entry).map((text) => noteAt(placeOf(item), text));
    if (item.alone && board.length > 0) texts[0] = [noteAt(placeOf(item), 'read as'), ...board].join('\n  ');
    const isShown = withoutColours(this.resultInSight(item)) === `${board.join('\n')}\n`;
    for (const text of texts.slice(isShown ? 1 : 0)) this.report.notes.push({ text });
  }

  private addRemarks(item: T['Item'], answer: T['Answer'] | undefined): void {
    const remarks = this.game.remarks?.(item, answer);
    if (!remarks) return;
    const { notes, warning } = remarks;
    const texts = [
      ...notes.map((text) => `note: ${text}`),
      ...(warning && !this.settings.extras?.check ? [`warning: ${warning}`] : []),
    ];
    for (const text of texts) this.report.notes.push({ text: noteAt(placeOf(item), text) });
  }

  private addCheck(item: T['Item'], answer: T['Answer'] | undefined): void {
    const { checks, notes } = this.report;
    const { outcome, fault } = this.game.extras?.check(item, answer) ?? {};
    if (outcome) checks[outcome] = (checks[outcome] ?? 0) + 1;
    if (fault)
      notes.push({
        kind: 'wrong',
        text: noteAt(placeOf(item), `the solution that came with the puzzle ${fault}`),
      });
  }

  /** The result that the user sees right above the notes, which they need not repeat. Empty if there is none. */
  private resultInSight({ alone }: PlacedEntry): string {
    const result = this.report.output.at(-1);
    return alone && this.settings.sharesTerminal && typeof result === 'string' ? result : '';
  }

  addTip(tip: string): void {
    if (!this.report.tips.includes(tip)) this.report.tips.push(tip);
  }

  addNote(item: PlacedEntry, verdict: Verdict, message: string, details: readonly string[] = []): void {
    const isSaid = this.resultInSight(item).replaceAll(`\n${CONTINUED}`, ' ').includes(printable(message));
    const headline = isSaid ? [] : [noteAt(placeOf(item), message)];
    const lines = [...headline, ...details.map((line) => `  ${line}`)];
    if (lines.length > 0) this.report.notes.push({ kind: verdict, text: lines.join('\n') });
    this.noted[verdict] = (this.noted[verdict] ?? 0) + 1;
  }
}
