/** Finds the boards in lines of text, as grids or in the records of a document. Formats may alternate. */

import type { Pausable } from '../../runtime/pausable.ts';
import type { DataRecord, GameReader } from '../../text/documents/format.ts';
import { DocumentReader } from '../../text/documents/reader.ts';
import { MAX_LINE_LENGTH } from '../../text/limits.ts';
import { type EntryParser, readEntries } from '../../text/source-reader.ts';
import { counted, quote } from '../../text/wording.ts';
import { MAX_REGIONS, MIN_REGIONS } from '../model/board.ts';
import { type BoardEntry, boardOfRows, invalidAt, marksOfGrid, shapeFault, usualWidth } from './build.ts';
import { BOARD_LOOKS, boardOfRecord } from './record.ts';
import {
  foldedSquare,
  isBoardComment,
  isTitle,
  rowsInLine,
  rowsOfCode,
  squaresIn,
  type WrittenRow,
  withoutDecoration,
  withoutEndComment,
} from './row.ts';

/** Two boards of the largest size: enough to tell where the first ends. */
const MOST_WAITING_ROWS = 2 * MAX_REGIONS;

export interface BoardReading {
  /** The column or field that holds the board. Dots lead into nested data: `levels.3.grid`. */
  readonly field?: string;
}

export class BoardParser implements EntryParser<BoardEntry> {
  private readonly boards = new BoardReader();
  private readonly documents: DocumentReader;

  constructor({ field }: BoardReading = {}) {
    this.documents = new DocumentReader(this.boards, { field });
  }

  readLine(line: number, text: string): Pausable<void> | undefined {
    return this.documents.readLine(line, text);
  }

  readLongLine(line: number, start: Uint8Array): Uint8Array {
    return this.documents.readLongLine(line, start);
  }

  idle(): void {
    this.documents.idle();
    this.boards.idle();
  }

  *end(): Pausable<void> {
    yield* this.documents.end();
    this.boards.end();
  }

  take(): BoardEntry[] {
    return this.boards.ready.splice(0);
  }

  refusal(line: number, message: string): BoardEntry {
    return invalidAt(line, message);
  }
}

/** The code around the rows of a literal, and the line with which a spreadsheet names its delimiter. */
const CODE =
  /^\s*(?:sep=.$|[\])}]+\W*$|(?:\w[^"']*)?[=([{]\s*$|(?:import|from|using|package) \w|import \{|.*"""$)/;

/** The result that LinkedIn's game shares ends in a link to the game. */
const LINK_ALONE = /^\s*<?(?:https?:\/\/|www\.)(?!\S*(?:lnkd\.in|linkedin\.com))([^\s/>]+)\S*\s*$/;

class BoardReader implements GameReader {
  readonly looks = BOARD_LOOKS;
  readonly ready: BoardEntry[] = [];
  /** The rows since the last blank line that are not yet part of a board. */
  private rows: WrittenRow[] = [];
  /** The latest grid, which a grid of marks may still follow. */
  private latest?: BoardEntry;
  /** Lines that may change a verdict, and wait for their board. */
  private unread: string[] = [];

  readRecord(record: DataRecord): void {
    this.endRows();
    this.release();
    this.ready.push(this.withUnread(boardOfRecord(record)));
  }

  readLine(line: number, text: string): undefined {
    if (text.length > MAX_LINE_LENGTH)
      return this.refuse(line, `the line is over ${MAX_LINE_LENGTH} characters long`);
    const [, host] = LINK_ALONE.exec(text) ?? [];
    if (host) return this.refuse(line, `the link to ${quote(host)} holds no board that can be read`);
    if (this.isRemark(text) && this.looks.mayStateRules(text) && this.unread.length < 10) {
      this.endRows();
      this.unread.push(`the line ${quote(text.trim())}`);
    }
    const listed = isBoardComment(text) ? undefined : rowsOfCode(text);
    if (listed) for (const row of listed) this.readRow(line, withoutDecoration(row));
    else if (text.trim() === '' || CODE.test(text) || this.isRemark(text)) this.endRows();
    else this.readRow(line, withoutDecoration(withoutEndComment(text)));
  }

  /** A board that is whole is taken to be finished. */
  idle(): void {
    const size = usualWidth(this.rows);
    if (this.rows.length >= MIN_REGIONS && this.rows.length % size === 0) this.endRows();
    if (this.rows.length === 0) this.release();
  }

  /** What is said below the last board may have been meant for it. */
  end(): void {
    this.endRows();
    this.latest &&= this.withUnread(this.latest);
    this.release();
  }

  private withUnread(entry: BoardEntry): BoardEntry {
    const lines = this.unread.splice(0);
    return entry.kind === 'board' && lines.length > 0
      ? { ...entry, unread: [...lines, ...(entry.unread ?? [])] }
      : entry;
  }

  private refuse(line: number, message: string): undefined {
    this.endRows();
    this.release();
    this.ready.push(invalidAt(line, message));
  }

  private isRemark(text: string): boolean {
    return isBoardComment(text) || (isTitle(text) && !this.isWithinBoard());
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
    this.rows = withoutLabels(this.rows);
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
      this.latest = this.withUnread(boardOfRows(rows, line));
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
}

/** A spreadsheet may number the columns above the board, and the rows beside it. */
function withoutLabels(all: WrittenRow[]): WrittenRow[] {
  const [top, ...rows] = all;
  const countsUp = (labels: readonly string[]): boolean =>
    labels.every((label, at) => Number(label) === Number(labels[0]) + at);
  const hasLabels =
    top?.squares.length === rows.length &&
    rows.every(({ squares }) => squares.length === rows.length + 1) &&
    countsUp(rows.map(({ squares }) => squares[0].label));
  return hasLabels ? rows.map(({ line, squares }) => ({ line, squares: squares.slice(1) })) : all;
}

/** The board of a text. No board, or several, make an invalid entry. */
export function readOneBoard(text: string, reading?: BoardReading): BoardEntry {
  const entries = readEntries(new BoardParser(reading), text);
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
