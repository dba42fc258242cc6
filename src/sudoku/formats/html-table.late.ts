/** A grid as an HTML table. HTML lets end tags be left out, so only the tags that begin rows and cells count. */

import { range } from '../../runtime/range.ts';
import { withoutMarkupComments } from '../input/markup-comment.ts';
import { countMatches } from '../input/symbols.ts';
import { gridsAmong, type TableRows } from './table.ts';

export { decodeTable as decodeHtmlTable } from './table.ts';

/** How many tables each text has open, which is kept so that a page of many is not counted over again. */
const depths = new WeakMap<readonly string[], { lines: number; open: number }>();

/** Whether the last line closes the outermost table. */
export function closesTable(_line: string, lines: readonly string[]): boolean {
  const known = depths.get(lines) ?? { lines: 0, open: 0 };
  const html = lines.slice(known.lines).join('\n');
  const open = known.open + countMatches(html, /<table\b/gi) - countMatches(html, /<\/table/gi);
  depths.set(lines, { lines: lines.length, open });
  return open <= 0;
}

/** Of tables within tables only the innermost count. The others lay out the page, or the boxes of one grid. */
export function gridsInHtml(html: string): string[] {
  // A `>` in an attribute does not end its tag.
  const tables = withoutMarkupComments(html)
    .rest.replace(/="[^"<]*"/g, (value) => value.replaceAll('>', ''))
    .split(/<table\b/i)
    .slice(1);
  const innermost = tables
    .filter((table, at) => /<\/table/i.test(table) || at === tables.length - 1)
    .map((table) => rowsOf(table.split(/<\/table/i)[0]));
  const boxes = innermost.filter((rows) => rows.length === 3 && rows.every((row) => row.length === 3));
  const joined = range(Math.floor(boxes.length / 9)).map((grid) => joinBoxes(boxes.slice(9 * grid)));
  return gridsAmong([...innermost, ...joined]);
}

const joinBoxes = (boxes: readonly TableRows[]): TableRows =>
  range(9).map((row) => range(3).flatMap((stack) => boxes[row - (row % 3) + stack][row % 3]));

function rowsOf(table: string): TableRows {
  const rows = table.split(/<tr\b/i).slice(1);
  // Header cells are labels, unless the grid is made of nothing else.
  const cellStart = /<td\b/i.test(table) ? /(?=<td\b)/i : /(?=<th\b)/i;
  return rows.map((row) => row.split(cellStart).slice(1).map(textOf)).filter((row) => row.length > 0);
}

/** What a cell shows: its text, or the value of the input field in it. */
function textOf(cell: string): string {
  const [content] = cell.split(/<\/t[dr]\b/i);
  const [input = ''] = /<input\b[^<>]*/i.exec(content) ?? [];
  const [, value = ''] = /\svalue\s*=\s*["']?([^\s"'/]*)/i.exec(input) ?? [];
  return (value || content.replace(/<[^<>]*>/g, ''))
    .replace(/&(?:\w*sp|#160|#xa0);?/gi, ' ')
    .replace(/&(?:middot|#183|[mn]dash);/g, '.')
    .replace(/&#(\d\d);/g, (_, code) => String.fromCharCode(code))
    .replace(/\s+/g, ' ')
    .trim();
}
