/** Finds the boards in lines of text. Formats may alternate. */

import { InputError } from '../../runtime/errors.ts';
import { MAX_DOCUMENT_SIZE, TOO_LARGE } from '../../text/limits.ts';
import { type EntryParser, readEntries } from '../../text/source-reader.ts';
import { counted } from '../../text/wording.ts';
import { MAX_REGIONS, MIN_REGIONS } from '../model/board.ts';
import { type BoardEntry, boardOfRows, invalidAt, marksOfGrid, shapeFault, usualWidth } from './build.ts';
import { boardsOfJson } from './json.ts';
import { foldedSquare, rowsInLine, squaresIn, type WrittenRow, withoutDecoration } from './row.ts';
import { isComment, isTitle, withoutEndComment } from './title.ts';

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
    } else if (text.trim() === '' || isComment(text) || (isTitle(text) && !this.isWithinBoard())) {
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

  /** There, a line that looks like a title is more likely a damaged row. */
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
