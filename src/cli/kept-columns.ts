/** `--keep` in CSV. The first record settles the columns, so the rows are put together here, in input order. */
import { freeNames } from '../jobs/extras.late.ts';
import { emptyReport, type KeptRow, type Report } from '../jobs/report.ts';
import { keptCsvField } from '../render/data-lines.ts';
import { InputError } from '../runtime/errors.ts';

/** Unreadable lines at the top tell nothing about the columns. So many wait for a line that does. */
const MOST_WAITING = 1000;

export async function* withKeptColumns(
  reports: AsyncIterable<Report>,
  header: string,
  reserved: readonly string[] = [],
): AsyncGenerator<Report, void> {
  let table: KeptTable | undefined;
  let waiting: KeptRow[] = [];
  let last: Report | undefined;
  const flush = (): string[] => {
    const first = waiting.find(({ isUnreadable }) => !isUnreadable) ?? waiting.at(0);
    const heading = table === undefined;
    table ??= new KeptTable(header, reserved, first);
    const text = (heading ? table.header : '') + waiting.map(table.line, table).join('');
    waiting = [];
    return [text];
  };
  for await (const report of reports) {
    last = report;
    waiting = waiting.concat(report.rows);
    const isReady = table || waiting.length >= MOST_WAITING || waiting.some((row) => !row.isUnreadable);
    yield { ...report, output: isReady ? flush() : [] };
  }
  if (last && !table) yield { ...emptyReport({ count: 0, offset: last.offset }), output: flush() };
}

class KeptTable {
  readonly header: string;
  private readonly names: readonly string[];

  constructor(ownHeader: string, reserved: readonly string[], first: KeptRow | undefined) {
    const own = ownHeader.trimEnd();
    this.names = first?.kept.map(([name]) => name) ?? [];
    const titles = freeNames(this.names, [...own.split(','), ...reserved]);
    this.header = `${[own, ...titles.map(keptCsvField)].join(',')}\n`;
  }

  line({ own, kept, place, isUnreadable }: KeptRow): string {
    const cells: (string | undefined)[] = this.names.map(() => undefined);
    for (const [name, value] of kept) {
      const column = this.names.findIndex((other, at) => other === name && cells[at] === undefined);
      const text = typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value);
      if (column >= 0) cells[column] = keptCsvField(text);
      else if (text !== '' && !isUnreadable) {
        const field = name === '' ? 'a field' : `the field "${name}"`;
        throw new InputError(
          `${place}: the first record has no column for ${field}; --format json keeps records that differ`,
        );
      }
    }
    return `${[own, ...cells].join(',')}\n`;
  }
}
