/** The ways in which people set cells side by side on a line. */

import { HEAVY_BAR, SPREADSHEET_ERROR } from '../../text/lookalikes.ts';
import type { CellTexts } from './cells.ts';

/** Splits a line into cells, or returns `undefined` if the line is not written this way. */
type Spacing = (text: string) => CellTexts | undefined;

const BARS = `|${HEAVY_BAR}:`;
const BAR = new RegExp(`[${BARS}]`);
const SEPARATOR = `\\s${BARS}+,;/"'\`()[\\]{}>`;
const SEPARATORS = new RegExp(`[${SEPARATOR}]+`, 'g');
const WORDS = new RegExp(`[^${SEPARATOR}]+`, 'g');

export const wordsOf = (text: string): string[] => text.match(WORDS) ?? [];

export const charactersOf = (text: string): string => text.replace(SEPARATORS, '');

/** `5,3,,,7`: a spreadsheet's row, in which an empty field is a blank. */
function fields(text: string): string[] | undefined {
  const delimiter = [',', ';', '\t'].find((candidate) => text.includes(candidate));
  if (delimiter === undefined) return undefined;
  return text
    .split(delimiter)
    .map((field) =>
      /^[\d.]?$/.test(field) || SPREADSHEET_ERROR.test(field) ? field : wordsOf(field).join(' '),
    );
}

/** `5,3,,,7,`: the same, with a delimiter after every field. */
function endedFields(text: string): string[] | undefined {
  const cells = fields(text);
  return cells?.pop() === '' ? cells : undefined;
}

/** `,5,3,,,7`: the same, from the second column of the sheet. */
function indentedFields(text: string): string[] | undefined {
  const cells = fields(text);
  return cells?.shift() === '' ? cells : undefined;
}

/** `5,3,,,7,,,,,,,`: the same for a 9x9 grid, from a sheet whose other contents make it wider. */
function paddedFields(text: string): string[] | undefined {
  const cells = fields(text) ?? [];
  return cells.length > 10 && cells.slice(9).every((cell) => cell === '') ? cells.slice(0, 9) : undefined;
}

/** What lies between the bars of a line, without the frame's outside. */
function segmentsOf(text: string): string[] | undefined {
  const segments = text.split(BAR);
  const isFramed = segments.length > 2 && segments[0].trim() === '' && segments.at(-1)?.trim() === '';
  return isFramed ? segments.slice(1, -1) : undefined;
}

const trimmed = (segments?: string[]): string[] | undefined => segments?.map((segment) => segment.trim());

/** `| 5 | 3 |   || 7 |`: a frame around every cell. A doubled bar is the edge of a box. */
const framedCells: Spacing = (text) => trimmed(segmentsOf(text)?.filter((segment) => segment !== ''));

/** `|5|3|||7|`: a Markdown table, in which a cell may have no width at all. */
const tableCells: Spacing = (text) => trimmed(segmentsOf(text));

/** `5|3| | |7`: bars between the cells only. With blanks at both ends, it looks like a frame. */
const partedCells: Spacing = (text) => {
  const cells = BAR.test(text) ? trimmed(text.split(BAR)) : undefined;
  return segmentsOf(text) && cells?.some((cell) => cell.length > 1) ? undefined : cells;
};

/** Skipping the empty fields of a row that has many would close up its blanks. */
const hasManyEmptyFields = (text: string, cells: number): boolean =>
  (fields(text)?.length ?? 0) > 1.5 * cells;

/** `5 3 . | 12 . .`: anything between the cells, and a mark in each. */
const words: Spacing = (text) => {
  const cells = wordsOf(text);
  return hasManyEmptyFields(text, cells.length) ? undefined : cells;
};

/** `53. .7. ...`: one character a cell. Where there are commas, they must part the cells evenly. */
const characters: Spacing = (text) => {
  const groups = /[,;]/.test(text) ? wordsOf(text) : [];
  if (groups.some((group) => group.length !== groups[0].length)) return undefined;
  const cells = charactersOf(text);
  // Nine numbers such as `05` or `5.` are no row of an 18x18 grid.
  if (cells.length === 18 && wordsOf(text).length === 9) return undefined;
  return hasManyEmptyFields(text, cells.length) ? undefined : cells;
};

/** `| 5 3   |   7   |`: spaces for blanks, so that only its column tells where a digit belongs. */
const columns =
  (width: number): Spacing =>
  (text) => {
    if (/[^\d |‖]|0/.test(text)) return undefined;
    const cells: string[] = [];
    // Without bars, no margin comes before the first cell.
    const bare = BAR.test(text) ? text : ' '.repeat(width - 1) + text;
    for (const segment of segmentsOf(text) ?? bare.split(BAR)) {
      const count = Math.floor(segment.length / width);
      // The space to spare in `| 5 3   |` comes last, so that each cell is a space and then its digit.
      if (segment.slice(count * width).trim() !== '') return undefined;
      for (let at = 0; at < count; at++) cells.push(segment.slice(at * width, (at + 1) * width).trim());
    }
    return cells.length <= 9 && cells.every((cell) => cell.length <= 1) ? cells : undefined;
  };

/** The three boxes of a row, equally wide. Without a frame, the outer ones may have lost their margins. */
function boxesOf(text: string): string[] | undefined {
  const segments = text.split(BAR);
  if (segments.length !== 3) return segmentsOf(text);
  const [left, middle, right] = segments;
  const { length } = middle;
  const margin = length > 3 ? ' ' : '';
  if (left.trimStart().length > length) return undefined;
  return [(margin + left).slice(-length), middle, right.trimEnd().padEnd(length)];
}

/** `5 3   |   7   |`: spaces for blanks in a 9x9 grid, with each digit in the middle of a third of its box. */
const thirds: Spacing = (text) => {
  const boxes = /[^1-9 |‖]/.test(text) ? undefined : boxesOf(text);
  if (boxes?.length !== 3 || boxes.some(({ length }) => length < 3 || length !== boxes[1].length))
    return undefined;
  const cellWidth = boxes[1].length / 3;
  const cells = new Array<string>(9).fill('');
  for (const { 0: digit, index } of boxes.join('').matchAll(/\d/g)) {
    const middle = index + 0.5;
    const cell = Math.floor(middle / cellWidth);
    if (cells[cell] || Math.abs(middle - (cell + 0.5) * cellWidth) > 0.7) return undefined;
    cells[cell] = digit;
  }
  return cells;
};

export const SHEET_SPACINGS: readonly Spacing[] = [fields, endedFields];

/** Those in which every cell is set off from the next, so that a whole puzzle on a line can be told by its count. */
export const CELL_BY_CELL: readonly Spacing[] = [
  ...SHEET_SPACINGS,
  framedCells,
  tableCells,
  partedCells,
  words,
];

/** All of them. Where two give a grid, the earlier is the likelier. */
export const SPACINGS: readonly Spacing[] = [
  ...CELL_BY_CELL,
  characters,
  indentedFields,
  paddedFields,
  thirds,
  columns(2),
  columns(3),
  columns(1),
];
