import {
  type Coordinates,
  coordinatesWidth,
  type TextBoard,
  withCoordinates,
} from '../../draw/coordinates.ts';
import { range } from '../../runtime/range.ts';
import type { Box, Layout } from '../model/layout.ts';
import { inGroups } from './board-text.ts';
import { walledRows } from './walled-board.late.ts';

/** Stands for a cell that has lost every candidate, which would otherwise leave a silent gap in its row. */
const NO_CANDIDATE = '!';
/** Candidates in brackets, such as `(48)`. */
const BRACKETED = /([([<])(.+?)([)\]>])/g;

/** For boards that stand among prose. */
export const PAGE_WIDTH = 80;

interface CandidatesStyle {
  /** May add colour to a cell's text, or to one line of it, and nothing that takes up room. */
  readonly paint?: (text: string, cell: number) => string;
  /** The most columns that the grid should take. One whose cells had to be folded does not read back in. */
  readonly width?: number;
  readonly coordinates?: Coordinates;
}

/** The lines of each cell, and the room for them in each column of the grid. */
interface Table {
  readonly cells: readonly (readonly string[])[];
  readonly widths: readonly number[];
}

/**
 * A candidate grid, without a final newline: each cell's text centred in a column one wider than the longest.
 * If that is too wide, each column is as narrow as it can be, and then long cells are folded over several lines.
 */
export function candidatesText(
  cells: readonly string[],
  layout: Layout,
  { paint = (text) => text, width = Number.POSITIVE_INFINITY, coordinates }: CandidatesStyle = {},
): string {
  const { size } = layout;
  const box = layout.cages.length > 0 ? undefined : layout.box;
  const texts = cells.map((text) => text || NO_CANDIDATE);
  const frameWidth = box ? size + box.rows - 1 : 3 * size + 1;
  const table = fitted(texts, size, width - frameWidth - coordinatesWidth(coordinates));
  const widths = table.widths.map((room, column) =>
    box ? Math.max(room, coordinates?.columns[column].length ?? 0) + 1 : room,
  );

  const rows = range(size).map((row) => {
    const inRow = table.cells.slice(row * size, (row + 1) * size);
    return range(longestOf(inRow)).map((line) =>
      inRow.map((lines, column) => {
        const text = lines[line] ?? '';
        const room = widths[column] - text.length;
        const left = spacesBefore(text.length, column, widths);
        return ' '.repeat(left) + (text && paint(text, row * size + column)) + ' '.repeat(room - left);
      }),
    );
  });
  return box
    ? withCoordinates(boxedBoard(box, rows, widths), coordinates)
    : walledRows(layout, rows, widths, coordinates);
}

/**
 * An odd space goes left in an odd column and right in an even one, as in the textbook's Python. Where widths differ
 * the first decides for all, or two full cells would touch.
 */
const spacesBefore = (length: number, column: number, widths: readonly number[]): number =>
  (widths[0] % 2 === 1 ? Math.ceil : Math.floor)((widths[column] - length) / 2);

const longestOf = (items: readonly { length: number }[]): number =>
  Math.max(...items.map(({ length }) => length));

/** The plainest table whose columns add up to `room` at most, or else the narrowest. */
function fitted(texts: readonly string[], size: number, room: number): Table {
  const longest = longestOf(texts);
  if (longest * size <= room)
    return { cells: texts.map((text) => [text]), widths: range(size).map(() => longest) };
  for (let limit = longest; ; limit--) {
    const cells = texts.map((text) => folded(text, limit));
    const widths = range(size).map((column) =>
      longestOf(range(size).flatMap((row) => cells[row * size + column])),
    );
    if (limit === 1 || widths.reduce((sum, width) => sum + width) <= room) return { cells, widths };
  }
}

/** As few lines as keep to `limit`, of about equal length. Brackets are closed on each line. */
function folded(text: string, limit: number): string[] {
  if (text.length <= limit) return [text];
  const singly = text.replace(
    BRACKETED,
    (_, open, symbols, close) => open + [...symbols].join(close + open) + close,
  );
  const marks = singly.match(/[([<].[)\]>]|./g) ?? [];
  for (let count = 2; ; count++) {
    const perLine = Math.ceil(marks.length / count);
    const lines = range(Math.ceil(marks.length / perLine)).map((line) =>
      marks
        .slice(line * perLine, (line + 1) * perLine)
        .join('')
        .replace(/\)\(|\]\[/g, ''),
    );
    if (perLine === 1 || longestOf(lines) <= limit) return lines;
  }
}

function boxedBoard(
  { rows: boxRows, columns }: Box,
  rows: readonly string[][][],
  widths: readonly number[],
): TextBoard {
  const dashes = widths.map((width) => '-'.repeat(width));
  const rule = inGroups(dashes, columns, '').join('+');
  const lineOf = (cells: readonly string[]): string => inGroups(cells, columns, '').join('|').trimEnd();
  // Without a gap, the lines of a folded cell would run into the cell below.
  const gap = longestOf(rows) > 1 ? [lineOf(widths.map((width) => ' '.repeat(width)))] : [];
  const lines: string[] = [];
  const rowLines = rows.map((inRow, row) => {
    if (row > 0) lines.push(...(row % boxRows === 0 ? [rule] : gap));
    lines.push(...inRow.map(lineOf));
    return lines.length - inRow.length;
  });
  const columnMiddles = widths.map((_, at) =>
    widths
      .slice(0, at)
      .reduce((sum, before) => sum + before, Math.floor(at / columns) + spacesBefore(1, at, widths)),
  );
  return { lines, rowLines, columnMiddles };
}
