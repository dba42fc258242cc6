/** Grids in HTML tables. */

import { Parser } from 'htmlparser2';
import { range } from '../../../runtime/range.ts';
import { plainText } from '../../../text/lookalikes.ts';
import { countMatches } from '../../input/cells.ts';
import { gridsAmong, type TableRows } from './grid.late.ts';

/** How many tables each text has open, cached so that a long page is not scanned again for each line. */
const depths = new WeakMap<readonly string[], { lines: number; open: number }>();

/** Whether the last line closes the outermost table. */
export function closesTable(_line: string, lines: readonly string[]): boolean {
  const known = depths.get(lines) ?? { lines: 0, open: 0 };
  const html = lines.slice(known.lines).join('\n');
  const open = known.open + countMatches(html, /<table\b/gi) - countMatches(html, /<\/table/gi);
  depths.set(lines, { lines: lines.length, open });
  return open <= 0;
}

export function gridsInHtml(html: string): string[] {
  const tables = innermostTables(html).map(rowsOfTable);
  const boxes = tables.filter((rows) => rows.length === 3 && rows.every((row) => row.length === 3));
  const joined = range(Math.floor(boxes.length / 9)).map((grid) => joinBoxes(boxes.slice(9 * grid)));
  return gridsAmong([...tables, ...joined]);
}

const joinBoxes = (boxes: readonly TableRows[]): TableRows =>
  range(9).map((row) => range(3).flatMap((stack) => boxes[row - (row % 3) + stack][row % 3]));

interface HtmlCell {
  readonly isHeader: boolean;
  text: string;
  /** Of the first input field that has one. */
  value?: string;
}

/** Header cells are labels, unless the grid is made of nothing else. */
function rowsOfTable(rows: readonly HtmlCell[][]): TableRows {
  const hasData = rows.some((row) => row.some(({ isHeader }) => !isHeader));
  const shown = ({ text, value }: HtmlCell): string =>
    plainText(value || text)
      .replace(/\s+/g, ' ')
      .trim();
  return rows
    .map((row) => row.filter(({ isHeader }) => isHeader !== hasData).map(shown))
    .filter((row) => row.length > 0);
}

const isHidden = (name: string, { type, hidden, style = '' }: Record<string, string>): boolean =>
  /^(?:script|style|template)$/.test(name) ||
  type?.toLowerCase() === 'hidden' ||
  hidden !== undefined ||
  /display\s*:\s*none|visibility\s*:\s*hidden/i.test(style);

/** Of tables within tables only the innermost count. The others lay out the page, or the boxes of one grid. */
function innermostTables(html: string): HtmlCell[][][] {
  const tables: HtmlCell[][][] = [];
  let rows: HtmlCell[][] | undefined;
  let cell: HtmlCell | undefined;
  /** For each open element, whether it is a part of a cell that the page does not show. */
  const open: boolean[] = [];
  new Parser({
    onopentag(name, attributes): void {
      const isUnseen =
        cell !== undefined &&
        (open.at(-1) === true ||
          isHidden(name, attributes) ||
          (name === 'option' && !('selected' in attributes)));
      open.push(isUnseen);
      if (name === 'table') rows = [];
      if (name === 'tr') rows?.push([]);
      if (name === 'td' || name === 'th') {
        cell = { isHeader: name === 'th', text: '' };
        rows?.at(-1)?.push(cell);
      }
      if (name === 'input' && cell && !isUnseen) cell.value ||= attributes.value;
    },
    ontext(text): void {
      if (cell && !open.at(-1)) cell.text += text;
    },
    onclosetag(name): void {
      open.pop();
      if (name === 'td' || name === 'th') cell = undefined;
      if (name === 'table' && rows) tables.push(rows);
      if (name === 'table') rows = undefined;
    },
  }).end(html);
  return tables;
}
