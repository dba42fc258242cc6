/** Finds the boards in lines of text, as grids or as JSON. Formats may alternate. */

import { InputError } from '../../runtime/errors.ts';
import { MAX_DOCUMENT_SIZE, TOO_LARGE } from '../../text/limits.ts';
import { isObject, type JsonObject } from '../../text/records.ts';
import { type EntryParser, readEntries } from '../../text/source-reader.ts';
import { counted } from '../../text/wording.ts';
import { type BoardMarks, MAX_REGIONS, MIN_REGIONS } from '../model/board.ts';
import { type BoardEntry, boardOfRows, invalidAt, marksOfGrid, shapeFault, usualWidth } from './build.ts';
import {
  foldedSquare,
  isBoardComment,
  isTitle,
  rowsInLine,
  squaresIn,
  type WrittenRow,
  type WrittenSquare,
  withoutDecoration,
  withoutEndComment,
} from './row.ts';

const JSON_START = /^\s*(\{|\[\s*([[{"]|$))/;

/** Two boards of the largest size: enough to tell where the first ends. */
const MOST_WAITING_ROWS = 2 * MAX_REGIONS;

export class BoardParser implements EntryParser<BoardEntry> {
  private ready: BoardEntry[] = [];
  /** The rows since the last blank line that are not yet part of a board. */
  private rows: WrittenRow[] = [];
  /** The latest grid, which a grid of marks may still follow. */
  private latest?: BoardEntry;
  private json?: { readonly line: number; readonly lines: string[]; depth: number };
  private charactersSinceEntry = 0;

  readLine(line: number, text: string): undefined {
    this.charactersSinceEntry += text.length + 1;
    if (this.charactersSinceEntry > MAX_DOCUMENT_SIZE)
      throw new InputError(`a board or document ${TOO_LARGE}`);
    // In JSON Lines, a record that was cut short must not swallow the next.
    if (this.json?.lines[0].startsWith('{"') && text.startsWith('{"')) this.endJson();
    if (!this.json && JSON_START.test(text)) {
      this.end();
      this.json = { line, lines: [], depth: 0 };
    }
    if (this.json) {
      this.json.lines.push(text);
      for (const [token] of text.matchAll(/"(?:[^"\\]|\\.)*"|[[\]{}]/g))
        this.json.depth += token[0] === '"' ? 0 : '[{'.includes(token) ? 1 : -1;
      if (this.json.depth <= 0) this.endJson();
    } else if (text.trim() === '' || isBoardComment(text) || (isTitle(text) && !this.isWithinBoard())) {
      this.endRows();
    } else {
      this.readRow(line, withoutDecoration(withoutEndComment(text)));
    }
  }

  /** A board that is whole is taken to be finished. */
  idle(): void {
    const size = usualWidth(this.rows);
    if (this.rows.length >= MIN_REGIONS && this.rows.length % size === 0) this.endRows();
    if (this.rows.length === 0) this.release();
  }

  end(): undefined {
    this.endJson();
    this.endRows();
    this.release();
  }

  take(): BoardEntry[] {
    if (this.ready.length > 0) this.charactersSinceEntry = 0;
    return this.ready.splice(0);
  }

  refusal(line: number, message: string): BoardEntry {
    return invalidAt(line, message);
  }

  /** Within a board, a line that looks like a title is more likely a damaged row. */
  private isWithinBoard(): boolean {
    const size = usualWidth(this.rows);
    return (
      this.rows.length > 0 &&
      this.rows.length < size - 1 &&
      this.rows.every(({ squares }) => squares.length === size)
    );
  }

  private readRow(line: number, text: string): void {
    if (text === '') return;
    const whole = rowsInLine(text, MAX_REGIONS);
    if (whole) {
      this.endRows();
      this.addGrid(
        whole.map((squares) => ({ line, squares })),
        line,
      );
    } else if (this.rows.push({ line, squares: squaresIn(text) }) > MOST_WAITING_ROWS) {
      this.cutGrid();
    }
  }

  private endRows(): void {
    // Alone, 16 or 25 squares are a small board and not a row of a large one.
    const [{ line, squares: all } = { line: 0, squares: [] }] = this.rows;
    const folded = this.rows.length === 1 ? foldedSquare(all) : undefined;
    if (folded) this.rows = folded.map((squares) => ({ line, squares }));
    while (this.rows.length > 0) this.cutGrid();
  }

  /** Boards may follow each other without a blank line. Rows too few to be the next board count against this one. */
  private cutGrid(): void {
    const { rows } = this;
    const size = usualWidth(rows.slice(0, MIN_REGIONS));
    const next = rows.slice(size);
    const isFollowed =
      size >= MIN_REGIONS && next.length >= Math.max(MIN_REGIONS, usualWidth(next.slice(0, MIN_REGIONS)) - 1);
    const grid = rows.splice(0, isFollowed ? size : rows.length);
    this.addGrid(grid, grid[0].line);
  }

  private addGrid(rows: readonly WrittenRow[], line: number): void {
    const { latest } = this;
    const marks = marksOfGrid(rows);
    if (!marks) {
      this.release();
      this.latest = boardOfRows(rows, line);
    } else if (!latest) {
      this.ready.push(
        invalidAt(line, 'found a grid of queens and crosses, but no board of regions before it'),
      );
    } else if (latest.kind === 'board') {
      const { board } = latest;
      const fault =
        shapeFault(rows) ??
        (rows.length === board.size ? undefined : `found ${counted(rows.length, 'row')}, not ${board.size}`);
      const queens = [...new Set([...board.queens, ...marks.queens])];
      const crosses = [...new Set([...board.crosses, ...marks.crosses])];
      this.latest = fault
        ? invalidAt(latest.line, `the grid of marks on line ${line} does not fit: ${fault}`)
        : { ...latest, board: { ...board, queens, crosses } };
    }
  }

  private release(): void {
    if (this.latest) this.ready.push(this.latest);
    this.latest = undefined;
  }

  private endJson(): void {
    const { json } = this;
    this.json = undefined;
    if (json) this.ready = this.ready.concat(boardsOfJson(json.lines.join('\n'), json.line));
  }
}

/** The board of a text. No board, or several, make an invalid entry. */
export function readOneBoard(text: string): BoardEntry {
  const entries = readEntries(new BoardParser(), text);
  if (entries.length === 1) return entries[0];
  const invalid = entries.find(({ kind }) => kind === 'invalid');
  return invalid ?? invalidAt(1, `found ${counted(entries.length, 'board')} where one was expected`);
}

/** Whether an argument that names no file was meant as a board. */
export const looksLikeBoard = (argument: string): boolean =>
  /[\n{[]|\p{Extended_Pictographic}|^[A-Z]+(\/[A-Z]+){2,}$/u.test(argument) ||
  (argument.length >= 12 &&
    !/^[./~]|\.\w+$/.test(argument) &&
    /^[^\s/,]+([\s/,]+[^\s/,]+){3,}$|^[A-Z\d]{16,}$|^[a-y]{16,}$/.test(argument.trim()));

/** A row in a list of rows is a string too, but never one as short as a square. */
const isWholeBoard = (value: unknown): boolean =>
  isObject(value) ||
  (Array.isArray(value) &&
    (Array.isArray(value[0]) || (typeof value[0] === 'string' && value[0].length > 3)));

/** Takes an object with `regions`, the rows alone, or a list of either. */
function boardsOfJson(text: string, line: number): BoardEntry[] {
  let value: unknown;
  try {
    // Python prints its lists with single quotes.
    value = JSON.parse(text.includes('"') ? text : text.replaceAll("'", '"'));
  } catch (error) {
    return [invalidAt(line, `the JSON is malformed: ${(error as Error).message}`)];
  }
  const boards = Array.isArray(value) && isWholeBoard(value[0]) ? value : [value];
  return boards.map((board) => boardOfFields(isObject(board) ? board : { regions: board }, line));
}

/** `blocked` is what `solve queens --from` calls a cross. */
const MARK_FIELDS = [
  ['queens', 'queens'],
  ['crosses', 'crosses'],
  ['blocked', 'crosses'],
] as const;

function boardOfFields(fields: JsonObject, line: number): BoardEntry {
  const rows = rowsOf(fields.regions ?? fields.colorRegions);
  if (!rows)
    return invalidAt(line, '"regions" must be a list of rows, as in ["AABB", "AABB", "CCDD", "CCDD"]');
  const entry = boardOfRows(
    rows.map((squares) => ({ line, squares })),
    line,
  );
  if (entry.kind === 'invalid') return entry;
  const { board } = entry;
  const marks: Record<keyof BoardMarks, readonly number[]> = { queens: board.queens, crosses: board.crosses };
  for (const [name, kind] of MARK_FIELDS) {
    const squares = squaresOfPairs(fields[name] ?? [], board.size);
    if (!squares)
      return invalidAt(line, `"${name}" must be a list of [row, column], from 0 to ${board.size - 1}`);
    marks[kind] = [...new Set([...marks[kind], ...squares])];
  }
  return { ...entry, board: { ...board, ...marks } };
}

function rowsOf(regions: unknown): WrittenSquare[][] | undefined {
  if (typeof regions === 'string') return rowsInLine(withoutDecoration(regions.replaceAll('\n', '/')), 0);
  if (!Array.isArray(regions)) return undefined;
  const rows = regions.map((row) => {
    if (typeof row === 'string') return squaresIn(withoutDecoration(row));
    return Array.isArray(row) ? row.map(squareOf) : undefined;
  });
  return rows.every((row) => row !== undefined) ? rows : undefined;
}

const squareOf = (value: unknown): WrittenSquare => ({
  label: typeof value === 'string' ? withoutDecoration(value) : JSON.stringify(value),
});

function squaresOfPairs(pairs: unknown, size: number): number[] | undefined {
  const isSquare = (pair: unknown): pair is [number, number] =>
    Array.isArray(pair) &&
    pair.length === 2 &&
    pair.every((at) => Number.isInteger(at) && at >= 0 && at < size);
  if (!Array.isArray(pairs) || !pairs.every(isSquare)) return undefined;
  return pairs.map(([row, column]) => row * size + column);
}
