/** The shapes in which JSON holds the cells of one puzzle. */

import { Fault } from '../../../runtime/errors.ts';
import { range } from '../../../runtime/range.ts';
import { listRowsIn } from '../../../text/list-rows.ts';
import { plainText } from '../../../text/lookalikes.ts';
import { isObject, type JsonObject, keysOf } from '../../../text/records.ts';
import { counted, quote } from '../../../text/wording.ts';
import { MAX_SIZE, MIN_SIZE, sizeWithArticle } from '../../model/layout.ts';
import { type Puzzle, textbookCellName } from '../../model/puzzle.ts';
import { buildPuzzle } from '../build-puzzle.ts';
import {
  bareWord,
  type ParsedCells,
  readCells,
  readNumbers,
  readPencilMarks,
  wrongCellCount,
} from '../cells.ts';
import { isEncoded } from '../decode.ts';
import { holdsPuzzle, readField } from '../field.ts';
import { readGrid } from '../grid/reader.ts';
import { findLinePuzzle, sizeOfSquare } from '../line.ts';
import { isPlainPuzzle } from '../plain-run.ts';
import { declaredSize, type PuzzleSettings } from '../settings.ts';
import { charactersOf } from '../spacing.ts';

const most = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length > items.length / 2;

/** Some programs wrap each cell, as in `{"value": 5, "fixed": true}`. */
const unwrap = (cell: unknown): unknown => (isObject(cell) && 'value' in cell ? cell.value : cell);

function isCell(wrapped: unknown): boolean {
  const cell = unwrap(wrapped);
  return typeof cell === 'string' ? cell.length <= 2 : cell === null || typeof cell !== 'object';
}

const isRowOfCells = (row: unknown): row is unknown[] =>
  Array.isArray(row) && row.length <= MAX_SIZE + 1 && most(row, isCell);

/** Sixteen cells are a row of a 16x16 grid, unless they are all of a 4x4 one. */
const isSmallPuzzle = (cells: string): boolean => /^[0-4._*?x-]{16}$/i.test(cells);

function areSmallPuzzles(rows: readonly string[]): boolean {
  return most(rows, isSmallPuzzle) && (rows.length !== 16 || rows.some((row) => /([1-4]).*\1/.test(row)));
}

const wordOf = (wrapped: unknown): string => {
  const cell = unwrap(wrapped) ?? null;
  return typeof cell === 'string' ? plainText(cell).trim() || '.' : JSON.stringify(cell);
};

/** Whether an array is one puzzle, whole or damaged, and not a list of them. */
export function isGridArray(items: readonly unknown[]): boolean {
  if (most(items, isCell)) return true;
  if (most(items, isRowOfCells)) {
    return !areSmallPuzzles(
      items.map((row) => (Array.isArray(row) ? row.map((cell) => bareWord(wordOf(cell))).join('') : '')),
    );
  }
  if (!items.every((item) => typeof item === 'string') || items.length < 3) return false;
  if (items.length === 81 && items.every((item) => /^[\d.]{0,9}$/.test(item))) return true;
  const isRow = (text: string): boolean =>
    text.length < 200 &&
    /\d|\.\./.test(text) &&
    !findLinePuzzle(text, {}) &&
    !isEncoded(text) &&
    !text.trim().includes('\n');
  const texts = items.map(plainText);
  return (
    most(texts, isRow) &&
    !areSmallPuzzles(texts.map(charactersOf)) &&
    !most(texts, (text) => (listRowsIn(text)?.length ?? 0) > 3)
  );
}

const isTextbookName = (key: string): boolean => /^[A-Y]\d\d?$/.test(plainText(key));

/** The place of a key such as `row3` or `C` among those of the other rows. */
const rowNumberOf = (key: string): number =>
  /^[a-y]$/i.test(key) ? Number.parseInt(key, 36) : Number(/^(?:row|line|r)[ _-]?(\d\d?)$/i.exec(key)?.[1]);

const hasKeyedRows = (keys: readonly string[]): boolean =>
  keys.length >= MIN_SIZE && keys.length <= MAX_SIZE && keys.every((key) => rowNumberOf(key) >= 0);

/** The textbook's `{'A1': '.', 'A2': '3', ...}`, or rows by name: `{"row1": [5, 1, 4, ...], ...}`. */
export function isDictionary(object: JsonObject): boolean {
  const keys = keysOf(object);
  if (hasKeyedRows(keys)) return isGridArray(Object.values(object)) && !most(Object.values(object), isCell);
  return keys.length > 0 && isTextbookName(keys[0]) && most(keys, isTextbookName);
}

export function isFullGrid(value: unknown): boolean {
  if (isPlainPuzzle(value)) return !/[.0]/.test(value);
  const reading = looksLikeGrid(value) ? readGridValue(value, {}) : undefined;
  return reading !== undefined && !(reading instanceof Fault) && !reading.clues.includes(0);
}

/** Whether a value of unknown purpose is the cells of a puzzle. It takes more than where they are expected. */
export function looksLikeGrid(value: unknown): boolean {
  if (typeof value === 'string') return holdsPuzzle(value);
  if (isObject(value)) return isDictionary(value);
  if (!Array.isArray(value) || value.length < 4 || !isGridArray(value)) return false;
  if (most(value, isCell)) return value.length >= 70 || sizeOfSquare(value.length) !== undefined;
  return most(
    value,
    (row) =>
      (row?.length ?? 0) >= value.length - 1 && !/\p{L}[a-z]{2}/u.test(typeof row === 'string' ? row : ''),
  );
}

/** `previousSize` is that of the puzzle on the line before, if the two should be alike. */
export function readGridValue(
  value: unknown,
  settings: PuzzleSettings,
  previousSize?: number,
): Puzzle | Fault {
  if (typeof value === 'string') return readField(value, settings, previousSize);
  if (isObject(value) && hasKeyedRows(keysOf(value))) {
    const keys = keysOf(value).toSorted((a, b) => rowNumberOf(a) - rowNumberOf(b));
    return readGridValue(
      keys.map((key) => value[key]),
      settings,
    );
  }
  if (isObject(value)) return buildPuzzle(readDictionary(value, settings), settings);
  if (!Array.isArray(value)) return new Fault(`a puzzle is a string or an array; got ${quote(value)}`);
  const areRows =
    value.length <= 2 * MAX_SIZE && !most(value, isCell) && value.every((row) => typeof row === 'string');
  return areRows ? readGrid(value.map(plainText), settings) : readCellArray(value, settings);
}

/** Whether an array is one of cells, or of rows that are arrays of cells. */
export const isCellArray = (items: readonly unknown[]): boolean =>
  most(items, isCell) || most(items, isRowOfCells);

export const readCellArray = (items: readonly unknown[], settings: PuzzleSettings): Puzzle | Fault =>
  buildPuzzle((most(items, Array.isArray) ? readRows : readFlat)(items, settings), settings);

function readFlat(cells: readonly unknown[], settings: PuzzleSettings): ParsedCells | Fault {
  if (!sizeOfSquare(cells.length)) return wrongCellCount(cells.length, declaredSize(settings) ?? 9);
  // Cells that carry their places may be the clues alone, or in any order.
  const size = Math.sqrt(cells.length);
  const first = isObject(cells[0]) ? Number(cells[0].row) : Number.NaN;
  if (first >= 0 && cells.some((cell, at) => Object(cell).row - first !== Math.floor(at / size)))
    return new Fault('cells with a "row" must all be there, row by row');
  const areText = cells.every((cell) => typeof (unwrap(cell) ?? '') === 'string');
  return (areText ? readCells : readNumbers)(cells.map(wordOf), settings);
}

function readRows(rows: readonly unknown[], settings: PuzzleSettings): ParsedCells | Fault {
  const widths = rows.map((row) => (Array.isArray(row) ? row.length : 0));
  const size = widths.toSorted((a, b) => a - b)[widths.length >> 1];
  const odd = widths.findIndex((width) => width !== size);
  if (odd >= 0)
    return new Fault(`row ${odd + 1} has ${counted(widths[odd], 'cell')}, but the others have ${size}`);
  if (rows.length !== size) {
    return new Fault(
      `the grid has ${counted(rows.length, 'row')}, but with ${counted(size, 'column')} it needs ${size}`,
    );
  }
  return readFlat(rows.flat(), settings);
}

function readDictionary(object: JsonObject, settings: PuzzleSettings): ParsedCells | Fault {
  const dictionary = Object.fromEntries(Object.entries(object).map(([key, cell]) => [plainText(key), cell]));
  const keys = keysOf(dictionary);
  // A dictionary of the clues alone leaves its size open, so it is taken for 9x9 unless the settings say otherwise.
  const isSparse = Object.values(dictionary).every((cell) => /^[1-9]$/.test(String(cell)));
  const square = sizeOfSquare(keys.length);
  const isFull =
    square &&
    textbookCellName(keys.length - 1, square) in dictionary &&
    keys.every(
      (key) => Number(key.slice(1)) <= square && key[0] <= textbookCellName(keys.length - 1, square)[0],
    );
  const size = isSparse && !isFull ? (declaredSize(settings) ?? 9) : square;
  if (!size) return wrongCellCount(keys.length, declaredSize(settings) ?? 9);
  const names = range(size * size).map((cell) => textbookCellName(cell, size));
  const missing = isSparse ? undefined : names.find((name) => !Object.hasOwn(dictionary, name));
  if (missing) return new Fault(`the dictionary has no ${missing}`);
  const stray = keys.find((key) => !names.includes(key));
  if (stray)
    return new Fault(`the dictionary has ${quote(stray)}, which is no cell of ${sizeWithArticle(size)} grid`);
  const cells = names.map((name) => dictionary[name] ?? null);
  const words = cells.map(wordOf);
  const hasMarks = cells.some((cell) => typeof cell === 'string' && cell.length > (size > 9 ? 2 : 1));
  // Among pencil marks, an empty string is a cell with none left.
  if (hasMarks)
    return readPencilMarks(
      cells.map((cell, at) => (cell === '' ? '' : words[at])),
      settings.alphabet,
    );
  return readFlat(cells, settings);
}
