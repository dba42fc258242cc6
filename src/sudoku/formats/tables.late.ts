/**
 * Grids as tables in HTML and LaTeX. Both are first reduced to one plain text, with a line for each row and a tab
 * between cells, which `decodeTable` reads.
 */

import { Fault, InputError } from '../../runtime/errors.ts';
import { range } from '../../runtime/range.ts';
import { counted, quote } from '../../text/wording.ts';
import { bareWord, countMatches, withZeroAsValue } from '../input/cells.ts';
import { withoutMarkupComments } from '../input/markup-comment.ts';
import { MAX_SIZE, MIN_SIZE } from '../model/layout.ts';
import { cellName, defaultSymbols } from '../model/puzzle.ts';
import type { Decoded } from './codec.ts';

type TableRows = readonly (readonly string[])[];

/** The plain text of each table, except those that are too small for a grid or are mostly words. */
function gridsAmong(tables: readonly TableRows[]): string[] {
  const isGrid = (rows: TableRows): boolean => {
    const cells = rows.flat();
    const short = cells.filter((cell) => cell.length <= 2).length;
    return rows.length >= MIN_SIZE && cells.length >= MIN_SIZE * rows.length && short > 0.8 * cells.length;
  };
  return tables.filter(isGrid).map((rows) =>
    withoutLabels(rows)
      .map((row) => row.join('\t'))
      .join('\n'),
  );
}

const countsUp = (cells: readonly string[]): boolean =>
  /^[01a]$/i.test(cells[0]) &&
  cells.every(
    (cell, at) => Number.parseInt(cell, /\d/.test(cell) ? 10 : 36) === Number.parseInt(cells[0], 36) + at,
  );

/** Labels above and beside the grid leave the corner empty. A grid with such clues would repeat one in a box. */
function withoutLabels(rows: TableRows): TableRows {
  const [[corner, ...top], ...others] = rows;
  const isLabelled = corner === '' && countsUp(top) && countsUp(others.map(([label]) => label));
  return isLabelled ? others.map((row) => row.slice(1)) : rows;
}

export function decodeTable(text: string): Decoded {
  const rows = text.split('\n').map((row) => row.split('\t'));
  const size = rows.length;
  const odd = rows.findIndex((row) => row.length !== size);
  if (odd >= 0) {
    const found = counted(rows[odd].length, 'cell');
    throw new InputError(`the table has ${counted(size, 'row')}, but row ${odd + 1} has ${found}`);
  }
  const characters = rows.flat().map((cell, at) => {
    const word = bareWord(cell);
    if (word.length === 1) return word;
    if (/^\d\d$/.test(word) && Number(word) <= size) return defaultSymbols(MAX_SIZE)[Number(word) - 1];
    throw new InputError(`${cellName(at, size)} holds ${quote(cell)}, but the values are 1 to ${size}`);
  });
  const settings = withZeroAsValue(rows.flat(), {});
  if (settings instanceof Fault) throw new InputError(settings.message);
  return { record: { puzzle: characters.join(''), ...(settings.alphabet && { symbols: '0-F' }) } };
}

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

/** Of tables within tables only the innermost count. The others lay out the page, or the boxes of one grid. */
export function gridsInHtml(html: string): string[] {
  // A `>` in an attribute does not end its tag.
  const tables = withoutMarkupComments(html)
    .rest.replace(/="[^"<]*"/g, (value) => value.replaceAll('>', ''))
    .split(/<table\b/i)
    .slice(1);
  const innermost = tables
    .filter((table, at) => /<\/table/i.test(table) || at === tables.length - 1)
    .map((table) => htmlRows(table.split(/<\/table/i)[0]));
  const boxes = innermost.filter((rows) => rows.length === 3 && rows.every((row) => row.length === 3));
  const joined = range(Math.floor(boxes.length / 9)).map((grid) => joinBoxes(boxes.slice(9 * grid)));
  return gridsAmong([...innermost, ...joined]);
}

const joinBoxes = (boxes: readonly TableRows[]): TableRows =>
  range(9).map((row) => range(3).flatMap((stack) => boxes[row - (row % 3) + stack][row % 3]));

/** HTML lets end tags be left out, so only the tags that begin rows and cells count. */
function htmlRows(table: string): TableRows {
  const rows = table.split(/<tr\b/i).slice(1);
  // Header cells are labels, unless the grid is made of nothing else.
  const cellStart = /<td\b/i.test(table) ? /(?=<td\b)/i : /(?=<th\b)/i;
  return rows.map((row) => row.split(cellStart).slice(1).map(htmlCellText)).filter((row) => row.length > 0);
}

/** What a cell shows: its text, or the value of the input field in it. */
function htmlCellText(cell: string): string {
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

/** Takes the `sudoku` package's `|5|3| |.` rows, a `tabular`, an `array` or a matrix, or `\setrow` lines. */
export function gridsInLatex(text: string): string[] {
  const environments = text
    .replace(/(?<!\\)%.*/g, '')
    .split(/\\begin\b/)
    .slice(1);
  return gridsAmong(environments.map((environment) => latexRows(environment.split(/\\end\b/)[0])));
}

/** The name of the environment and its arguments, such as `{tabular}{|*{9}{c|}}`. */
const OPENING = /^(?:\[[^\]]*\]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})+/;

/** Rules and colours, whose arguments are not content. */
const DECORATION =
  /\\(?:cline|cmidrule|Xhline|hhline|noalign|specialrule|rule|h?phantom|\w*color)(?:\[[^\]]*\])?(?:\{[^{}]*\})?/g;

const latexCellText = (cell: string): string => cell.replace(/\\(?:[a-z]+|[ ,;])|[{}$~\s]/gi, '');

function latexRows(environment: string): TableRows {
  const body = environment.replace(OPENING, '').replace(DECORATION, '');
  if (body.includes('\\setrow')) return rowsSetIn(body);
  const isSudoku = !body.includes('&');
  const rows = body.split(isSudoku ? /\|\s*\./ : /\\\\(?:\[[^\]]*\])?|\\cr\b/);
  return rows
    .map((row) => (isSudoku ? row.split('|').slice(1) : row.split('&')).map(latexCellText))
    .filter((row) => row.length > 1);
}

/** The logicpuzzle package numbers its rows from the bottom: `\setrow{9}{5,3,{},...}`. */
function rowsSetIn(body: string): TableRows {
  const rows = [...body.matchAll(/\\setrow\{(\d+)\}\{(.*)\}/g)].sort((a, b) => Number(b[1]) - Number(a[1]));
  return rows.map(([, , cells]) => cells.split(',').map(latexCellText));
}
