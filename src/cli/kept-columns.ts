/** `--keep` in CSV. The start of the input settles the columns, and the rows are put together here, in input order. */

import type { SourceEntry } from '../pipeline/batch.ts';
import { freeNames, type KeptField, keptFields } from '../pipeline/extras.late.ts';
import type { Game, GameTypes } from '../pipeline/game.ts';
import { emptyReport, isUnreadable, type KeptRow, noteAt, type Report } from '../pipeline/report.ts';
import { lookAhead, type Preview, type Source } from '../pipeline/source.ts';
import { readBatches } from '../pipeline/stream.ts';
import { keptCsvField } from '../text/record-lines.ts';

/** So much of the input is searched for the names of fields before the first row is written. */
const SURVEY_BYTES = 4 * 1024 * 1024;

/** A record that leaves more columns than this empty adds none. Else records with keys of their own would fill a disk. */
const MOST_EMPTY_COLUMNS = 1000;

class Columns {
  /** In the order in which they were met. A name that a table repeats is repeated. */
  readonly names: string[] = [];
  private readonly places = new Map<string, number[]>();

  add(fields: readonly KeptField[]): void {
    const { values, others } = this.sort(fields);
    if (this.names.length - values.size > MOST_EMPTY_COLUMNS) return;
    for (const [name] of others) {
      const places = this.places.get(name) ?? [];
      places.push(this.names.push(name) - 1);
      this.places.set(name, places);
    }
  }

  /** The values by column, and the fields that have none. */
  sort(fields: readonly KeptField[]): { values: Map<number, unknown>; others: KeptField[] } {
    const values = new Map<number, unknown>();
    const counts = new Map<string, number>();
    const others = fields.filter(([name, value]) => {
      const earlier = counts.get(name) ?? 0;
      counts.set(name, earlier + 1);
      const column = this.places.get(name)?.[earlier];
      if (column !== undefined) values.set(column, value);
      return column === undefined;
    });
    return { values, others };
  }
}

interface ColumnSurvey {
  readonly columns: Columns;
  /** To be read in place of the ones surveyed. */
  readonly sources: readonly Source[];
}

export async function surveyColumns<T extends GameTypes>(
  game: Game<T>,
  sources: readonly Source[],
  reading: T['Reading'],
): Promise<ColumnSurvey> {
  const columns = new Columns();
  const unread = [...sources];
  let bytesLeft = SURVEY_BYTES;
  for (const [at, source] of sources.entries()) {
    const preview = await lookAhead(source, bytesLeft);
    unread[at] = preview.source;
    for await (const entry of entriesOf(game, preview, reading)) columns.add(keptFields(entry));
    bytesLeft -= preview.start.reduce((sum, { length }) => sum + length, 0);
    if (!preview.isWhole) break;
  }
  return { columns, sources: unread };
}

/** Leaves out a last entry that may have been cut short, and whatever is neither a puzzle nor a record. */
async function* entriesOf<T extends GameTypes>(
  game: Game<T>,
  { start, isWhole }: Preview,
  reading: T['Reading'],
): AsyncGenerator<SourceEntry, void> {
  let last: SourceEntry | undefined;
  // An error is reported when the source is read in earnest.
  for await (const batch of readBatches(game, [{ name: '', chunks: start }], { reading, onBadSource() {} })) {
    for (const entry of batch.entries) {
      if (last) yield last;
      last = isUnreadable(entry) ? undefined : entry;
    }
  }
  if (last && isWhole) yield last;
}

/** `header` has the command's own columns, and `columns` those that the input was seen to have. */
export async function* withKeptColumns(
  reports: AsyncIterable<Report>,
  header: string,
  columns: Columns,
  reserved: readonly string[] = [],
): AsyncGenerator<Report, void> {
  const own = header.trimEnd();
  const headerLine = (): string =>
    [own, ...freeNames(columns.names, [...own.split(','), ...reserved]).map(keptCsvField)].join(',');
  let hasBegun = false;
  let hasWarned = false;
  let last: Report | undefined;
  for await (const report of reports) {
    last = report;
    const lines: string[] = [];
    const [first] = report.rows;
    if (first && !hasBegun) {
      // A survey of a slow stream may have ended before its first record.
      if (!first.isUnreadable) columns.add(first.kept);
      lines.push(headerLine());
      hasBegun = true;
    }
    for (const row of report.rows) {
      const { cells, further } = keptCells(row, columns);
      lines.push([row.own, ...cells].join(','));
      if (further === undefined || hasWarned) continue;
      const warning = `warning: the field "${further}" came too late to get a column; such fields follow the last column, as JSON`;
      report.notes.push({ text: noteAt(row.place, warning) });
      hasWarned = true;
    }
    yield { ...report, output: [lines.map((line) => `${line}\n`).join('')] };
  }
  if (last && !hasBegun)
    yield { ...emptyReport({ count: 0, offset: last.offset }), output: [`${headerLine()}\n`] };
}

/** Fields without a column share one more cell, and the first of them is named as `further`. */
function keptCells(row: KeptRow, columns: Columns): { cells: string[]; further?: string } {
  const { values, others } = columns.sort(row.kept);
  const cells = columns.names.map((_, column) => (values.has(column) ? keptCell(values.get(column)) : ''));
  const filled = row.isUnreadable ? [] : others.filter(([, value]) => fieldText(value) !== '');
  if (filled.length === 0) return { cells };
  const keys = freeNames(
    filled.map(([name]) => name),
    [],
  );
  const rest = Object.fromEntries(filled.map(([, value], at) => [keys[at], value]));
  return { cells: [...cells, keptCell(rest)], further: keys[0] };
}

const fieldText = (value: unknown): string =>
  typeof value === 'string' ? value : value === null || value === undefined ? '' : JSON.stringify(value);

const keptCell = (value: unknown): string => keptCsvField(fieldText(value));
