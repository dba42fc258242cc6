/** What a thread sends back for a batch of puzzles: the finished output, and what to say about it. */

import type { ChalkInstance } from 'chalk';
import { coloursFor } from '../draw/colours.ts';
import { addStats, type CheckOutcome, type SearchStats, type Verdict } from '../runtime/verdict.ts';
import type { Batch, Item } from '../sudoku/batch.ts';
import type { Panel } from '../sudoku/draw/figure.ts';
import type { Answer } from '../sudoku/engines/solve.ts';
import { remarksOf } from '../sudoku/output/remarks.ts';
import type { Rendered } from '../sudoku/output/result.ts';
import { verdictDetails, verdictMessage } from '../sudoku/output/verdict.ts';
import { jsonLine } from '../text/records.ts';
import { printable } from '../text/wording.ts';
import {
  checkOf,
  extraValues,
  type KeptField,
  keptFields,
  type RecordExtras,
  withExtras,
} from './extras.late.ts';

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

/** What the extras need to know about a command. */
export interface ExtrasTraits {
  /** It makes no search, so `--stats` has no counts to add to its records. */
  readonly skipsSearch?: boolean;
  /** The fields that only some of its records have, besides those of solving. `--keep` leaves these names free. */
  readonly reserved?: readonly string[];
}

/** What is to be added to each record, if anything. */
export function extrasOf(
  { keep, check, stats }: RecordExtras,
  { skipsSearch, reserved }: ExtrasTraits = {},
): RecordExtras | undefined {
  const extras = { keep, check, stats: stats && !skipsSearch, reserved };
  return keep || check || extras.stats ? extras : undefined;
}

/** What notes are counted by. */
export type NoteKind = Verdict | 'wrong';

/** A row of CSV that still lacks its kept columns. */
export interface KeptRow {
  readonly own: string;
  readonly kept: readonly KeptField[];
  readonly place: string;
  /** It is neither a puzzle nor a record of a table. */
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
  readonly panels: Panel[];
  readonly notes: Note[];
  /** Each is said once in a run. */
  readonly tips: string[];
  readonly tally: Partial<Record<Verdict, number>>;
  readonly checks: Partial<Record<CheckOutcome, number>>;
  readonly stats: SearchStats;
  readonly count: number;
  readonly offset: number;
}

export function emptyReport({ count, offset }: Pick<Batch, 'count' | 'offset'>): Report {
  const stats = { nodes: 0, guesses: 0, prunings: 0 };
  return {
    output: [],
    borrowed: [],
    rows: [],
    panels: [],
    notes: [],
    tips: [],
    tally: {},
    checks: {},
    stats,
    count,
    offset,
  };
}

export class ReportWriter {
  readonly report: Report;
  private readonly noteColours: ChalkInstance;
  private readonly noted: Partial<Record<Verdict, number>> = {};

  constructor(
    batch: Pick<Batch, 'count' | 'offset'>,
    private readonly settings: ReportSettings,
  ) {
    this.report = emptyReport(batch);
    this.noteColours = coloursFor(settings.colourNotes);
  }

  write(rendered: Rendered | Uint8Array): void {
    const { output, panels } = this.report;
    if (typeof rendered === 'string' && typeof output.at(-1) === 'string')
      output[output.length - 1] += rendered;
    else if (typeof rendered === 'string' || rendered instanceof Uint8Array) output.push(rendered);
    else panels.push(rendered);
  }

  /** Writes a puzzle's record as a line of JSON, with any extras. */
  writeRecord(item: Item, answer: Answer | undefined, record: object): void {
    const { extras } = this.settings;
    this.write(jsonLine(extras ? withExtras(record, item, answer, extras) : record));
  }

  /** Writes a puzzle's result in any other format. A row of CSV gets any extras. */
  writeResult(item: Item, answer: Answer | undefined, rendered: Rendered, format: string | undefined): void {
    const { extras } = this.settings;
    if (!extras || format !== 'csv' || typeof rendered !== 'string') {
      this.write(rendered);
      return;
    }
    const own = [rendered.slice(0, -1), ...extraValues(item, answer, extras)].join(',');
    const isUnreadable = item.entry.kind === 'invalid' && !item.entry.record?.fields.length;
    if (extras.keep)
      this.report.rows.push({ own, kept: keptFields(item), place: placeOf(item), isUnreadable });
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
  conclude(item: Item, answer: Answer | undefined): void {
    this.addRemarks(item, answer);
    if (this.settings.extras?.check) this.addCheck(item, answer);
    if (!answer) return;
    const { verdict, stats } = answer;
    this.tally(verdict, 1);
    if (stats) addStats(this.report.stats, stats);
    const message = this.wantsNote(verdict) ? verdictMessage(item.entry, answer) : undefined;
    if (message) this.addNote(item, verdict, message, verdictDetails(item, answer, this.noteColours));
  }

  private addRemarks(item: Item, answer: Answer | undefined): void {
    const { notes = [], warning } = remarksOf(item.entry, answer);
    // A reading that is refused is described in the cause.
    const texts = [
      ...notes.filter((text) => !answer?.cause?.includes(text)).map((text) => `note: ${text}`),
      ...(warning && !this.settings.extras?.check ? [`warning: ${warning}`] : []),
    ];
    for (const text of texts)
      this.report.notes.push({ text: `solve: ${printable(`${placeOf(item)}: ${text}`)}` });
  }

  private addCheck(item: Item, answer: Answer | undefined): void {
    const { checks, notes } = this.report;
    const { outcome, fault } = checkOf(item, answer) ?? {};
    if (outcome) checks[outcome] = (checks[outcome] ?? 0) + 1;
    const text = `${placeOf(item)}: the solution that came with the puzzle ${fault}`;
    if (fault) notes.push({ kind: 'wrong', text: `solve: ${printable(text)}` });
  }

  addTip(tip: string): void {
    if (!this.report.tips.includes(tip)) this.report.tips.push(tip);
  }

  addNote(item: PlacedEntry, verdict: Verdict, message: string, details: readonly string[] = []): void {
    const result = this.report.output.at(-1);
    const isSaid =
      item.alone &&
      this.settings.sharesTerminal &&
      typeof result === 'string' &&
      result.includes(printable(message));
    const headline = isSaid ? [] : [`solve: ${printable(`${placeOf(item)}: ${message}`)}`];
    const lines = [...headline, ...details.map((line) => `  ${line}`)];
    if (lines.length > 0) this.report.notes.push({ kind: verdict, text: lines.join('\n') });
    this.noted[verdict] = (this.noted[verdict] ?? 0) + 1;
  }
}

/** What a note needs to know of a puzzle, whatever its game. */
type PlacedEntry = Pick<Item, 'source' | 'alone'> & { readonly entry: { readonly line: number } };

export const placeOf = ({ source, entry }: PlacedEntry): string => `${source}, line ${entry.line}`;
