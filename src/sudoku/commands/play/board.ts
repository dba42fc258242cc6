/** The board as lines of a terminal. Whatever a colour shows is also shown by a character or by bold type. */

import type { ChalkInstance } from 'chalk';
import { hasOneBit } from '../../../runtime/bits.ts';
import { range } from '../../../runtime/range.ts';
import type { Candidate } from '../../logic/step.ts';
import type { Layout } from '../../model/layout.ts';
import { digitsOnBoard } from '../../model/progress.ts';
import { digitBit, digitsIn } from '../../model/puzzle.ts';
import { walledBoard } from '../../output/walled-board.late.ts';
import { hintedCells, hintedChanges } from './hints.ts';
import { faultsIn, localConstraints, type PlayState } from './state.ts';

export interface BoardShape {
  /** The columns of a cell, between its walls. An odd number, from 3. */
  readonly cellWidth: number;
  /** With three lines, each pencil mark has a place of its own. */
  readonly cellHeight: 1 | 3;
  /** Leaves out the lines between the rows of a box. */
  readonly isCompact: boolean;
}

export type Palette = Record<
  'clue' | 'entry' | 'faint' | 'clash' | 'cursor' | 'hinted' | 'placed' | 'removed',
  (text: string) => string
>;

/** `styles` must have its colours on. Without `colour`, only bold, faint, underlined and inverse type is used. */
export function paletteOf(styles: ChalkInstance, colour: boolean): Palette {
  const plain = { clue: styles.bold, faint: styles.dim, cursor: styles.inverse };
  if (!colour) {
    const { bold, underline, strikethrough } = styles;
    return {
      ...plain,
      entry: (text) => text,
      clash: bold,
      hinted: underline,
      placed: bold,
      removed: strikethrough,
    };
  }
  const { cyan, red, green, bgYellow } = styles;
  return {
    ...plain,
    entry: cyan,
    clash: red.bold,
    hinted: bgYellow.black,
    placed: green.bold,
    removed: red.strikethrough,
  };
}

const LABEL_WIDTH = 3;

export function boardSize({ size, box }: Layout, shape: BoardShape): { columns: number; rows: number } {
  const walls = 1 + (shape.isCompact && box ? size / box.rows : size);
  return {
    columns: LABEL_WIDTH + size * (shape.cellWidth + 1) + 1,
    rows: 1 + size * shape.cellHeight + walls,
  };
}

/** Lines of one width, with the rows and columns numbered. */
export function boardLines(state: PlayState, shape: BoardShape, palette: Palette): string[] {
  const { layout } = state.puzzle;
  const { size, box } = layout;
  const { cellWidth, cellHeight } = shape;
  const walls = wallLines(layout, cellWidth, palette);
  const cellLines = cellPainter(state, shape, palette);
  const margin = ' '.repeat(LABEL_WIDTH);
  const numbers = range(size).map((column) => ` ${centred(String(column + 1), cellWidth)}`);
  const lines = [palette.faint(`${margin}${numbers.join('')} `)];
  for (const row of range(size)) {
    if (!shape.isCompact || row % (box?.rows ?? 1) === 0) lines.push(margin + walls[2 * row].join(''));
    const cells = range(size).map((column) => cellLines(row * size + column));
    const uprights = walls[2 * row + 1].filter((_, at) => at % (cellWidth + 1) === 0);
    for (const line of range(cellHeight)) {
      const label = line === cellHeight >> 1 ? palette.faint(`${String(row + 1).padStart(2)} `) : margin;
      lines.push(label + uprights.map((wall, column) => wall + (cells[column]?.[line] ?? '')).join(''));
    }
  }
  return [...lines, margin + walls[2 * size].join('')];
}

/** The characters of an empty board. Cells get faint lines between them, unless those would pass for cages. */
function wallLines(layout: Layout, cellWidth: number, { faint }: Palette): string[][] {
  const blanks = new Array<string>(layout.size ** 2).fill(' '.repeat(cellWidth - 2));
  const lines = walledBoard(layout, blanks, cellWidth - 2).split('\n');
  return lines.map((line, y) =>
    [...line].map((character, x) => {
      if (character !== ' ' || layout.cages.length > 0) return character;
      const isUpright = x % (cellWidth + 1) === 0;
      return faint(y % 2 === 0 ? (isUpright ? '┼' : '─') : isUpright ? '│' : ' ');
    }),
  );
}

const centred = (text: string, width: number): string =>
  text.padStart((width + text.length + 1) >> 1).padEnd(width);

/** Returns a function that gives the lines of a cell. */
function cellPainter(state: PlayState, shape: BoardShape, palette: Palette): (cell: number) => string[] {
  const { puzzle, progress, cursor, hint } = state;
  const { layout, clues, symbols } = puzzle;
  const { cellWidth, cellHeight } = shape;
  const digits = digitsOnBoard(puzzle, progress);
  const clashing = faultsIn(puzzle, digits).cells;
  const hinted = new Set(hint && hintedCells(hint));
  const { placed = [], removed = [] } = hint ? hintedChanges(hint) : {};
  const constrained = localConstraints(layout).map(({ cells }) => cells);

  function blankSign(cell: number): string {
    const own = constrained.filter((cells) => cells.includes(cell));
    if (own.length > 0) return own.some((cells) => cells.includes(cursor)) ? '•' : '∘';
    return layout.cages.length > 0 || shape.isCompact ? '·' : ' ';
  }

  function markText(cell: number, digit: number): string {
    const isAmong = (changes: readonly Candidate[]): boolean =>
      changes.some((change) => change.cell === cell && change.digit === digit);
    const symbol = symbols[digit - 1];
    if (isAmong(placed)) return palette.placed(symbol);
    if (isAmong(removed)) return palette.removed(symbol);
    return cell === cursor || hinted.has(cell) ? symbol : palette.faint(symbol);
  }

  /** From the left edge, so that a lone mark does not pass for an entry. Too many are shortened, as in `1-579`. */
  function markLine(cell: number): string {
    const all = digitsIn(progress.marks[cell]);
    const isInsideRun = (digit: number): boolean =>
      all.length > cellWidth && all.includes(digit - 1) && all.includes(digit + 1);
    const marks = all
      .filter((digit) => !(isInsideRun(digit) && isInsideRun(digit - 1)))
      .map((digit) => (isInsideRun(digit) ? palette.faint('-') : markText(cell, digit)));
    if (marks.length > cellWidth) return `${marks.slice(0, cellWidth - 1).join('')}…`;
    return marks.join('') + ' '.repeat(cellWidth - marks.length);
  }

  /** Three to a line, as on a keypad. A lone mark gets dots round it, so that a 5 does not pass for an entry. */
  function markKeypad(cell: number): string[] {
    const gap = hasOneBit(progress.marks[cell]) ? palette.faint('·') : ' ';
    const slot = (digit: number): string =>
      progress.marks[cell] & digitBit(digit) ? markText(cell, digit) : gap;
    return [1, 4, 7].map((first) => ` ${slot(first)} ${slot(first + 1)} ${slot(first + 2)} `);
  }

  function digitLine(cell: number): string {
    const symbol = digits[cell] === 0 ? blankSign(cell) : symbols[digits[cell] - 1];
    const [left, right] = cell === cursor ? '[]' : '  ';
    const text = centred(left + symbol + (clashing.has(cell) ? '!' : right), cellWidth);
    if (clashing.has(cell)) return palette.clash(text);
    if (clues[cell] !== 0) return palette.clue(text);
    // Cyan on the yellow of a hint could not be read.
    return digits[cell] === 0 || hinted.has(cell) ? text : palette.entry(text);
  }

  function content(cell: number): string[] {
    if (digits[cell] === 0 && progress.marks[cell] !== 0)
      return cellHeight === 1 ? [markLine(cell)] : markKeypad(cell);
    const empty = ' '.repeat(cellWidth);
    return cellHeight === 1 ? [digitLine(cell)] : [empty, digitLine(cell), empty];
  }

  return (cell) =>
    content(cell).map((line) =>
      cell === cursor ? palette.cursor(line) : hinted.has(cell) ? palette.hinted(line) : line,
    );
}
