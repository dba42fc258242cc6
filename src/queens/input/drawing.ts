/** Reads pictures of a board a line at a time: those drawn in text, and our own SVG. */

import { InputError } from '../../runtime/errors.ts';
import { counted } from '../../text/wording.ts';
import { MAX_QUEENS, type Square } from '../model/board.ts';

const QUEENS = 'Qq♛♕1';
const BLOCKED = 'xX';
const EMPTY = '.·•_-0□■';

// biome-ignore lint/suspicious/noControlCharactersInRegex: a board that was drawn in colour reads back too
const COLOUR = /\x1b\[[\d;]*m/g;
const PADDING = /[\s"']+/g;
const BAR = /[|│┃║]/;
/** A line of a frame: `+---+---+`, `├───┼───┤`, ` --- --- `, `=====` or Markdown's `|:-:|:-:|`. */
const FRAME_LINE =
  /^(?=[-+=_|:\u2500-\u257f])(?=.*(?:[+=─━═]|\|:?--|--\s+--|__\s+__|\|___\|))[-+=_|:\s\u2500-\u257f]+$/;
/** Either a line of a frame or a row of empty squares. */
const DASHES = /^[-_\s]+$/;
/** A row's number, and the squares after it. In `0 Q 0 0` the first 0 is a square. */
const LABELLED_ROW = /^\|?\s*(\d+)[:)]?\s*([^\d\s,;][^\d,;]*?)\s*\1?$/;

export const withoutColour = (text: string): string => text.replace(COLOUR, '');
export const isFrameLine = (line: string): boolean => FRAME_LINE.test(line);
export const isLabelledRow = (line: string): boolean => LABELLED_ROW.test(line);

/** A square board, drawn with `Q`, `.` and `x`, bare or in a frame, which is read a line at a time. */
export class Drawing {
  n = 0;
  readonly queens: Square[] = [];
  readonly blocked: Square[] = [];
  private rows = 0;
  /** Whether a line of dashes can be a row. The first other row tells, and until then their lengths wait. */
  private hasDashedRows?: boolean;
  private readonly waitingDashes: number[] = [];

  get isWhole(): boolean {
    return this.rows > 0 && this.rows === this.n;
  }

  /** Adds a row, or passes over a line of the frame. The line is trimmed, and has no colour. */
  addLine(line: string): void {
    if (isFrameLine(line)) return;
    const squares = squaresOf(LABELLED_ROW.exec(line)?.[2] ?? line);
    if (!DASHES.test(line)) {
      this.hasDashedRows ??= !BAR.test(line) && !line.includes('.');
      this.takeDashesAsRows(squares.length);
      this.addRow(squares);
    } else if (this.hasDashedRows === undefined) this.waitingDashes.push(squares.length);
    else if (this.hasDashedRows && squares.length === this.n) this.addRow(squares);
  }

  /** Says that no more lines will come, and throws if the drawing was begun but is not whole. */
  end(): void {
    if (this.waitingDashes.length > 1) this.takeDashesAsRows(this.waitingDashes.length);
    this.waitingDashes.length = 0;
    if (this.rows !== this.n) throw cutShort(this.rows, this.n);
  }

  private takeDashesAsRows(n: number): void {
    for (const length of this.waitingDashes.splice(0)) {
      if (length === n && this.hasDashedRows !== false) this.addRow('-'.repeat(n));
    }
  }

  private addRow(marks: string): void {
    if (this.isWhole) throw new InputError(`the board has more rows than its ${this.n} columns`);
    const row = this.rows++;
    // Beside any other mark, these may as well be queens or blocked squares.
    const squares = /^[Q*]+$|^[QO]+$/.test(marks) ? marks.replace(/[*O]/g, '.') : marks;
    for (let column = 0; column < squares.length; column++) {
      const square = squares[column];
      if (QUEENS.includes(square)) this.queens.push([row, column]);
      else if (BLOCKED.includes(square)) this.blocked.push([row, column]);
      else if (!EMPTY.includes(square)) {
        // A character such as an emoji fills two places in a string.
        const [found] = squares.slice(column);
        throw new InputError(`found "${found}", but a board is drawn with Q, . and x`);
      }
    }
    if (squares === '') throw new InputError('this row has no squares');
    if (row === 0) this.n = squares.length;
    if (squares.length !== this.n) {
      throw new InputError(`this row has ${counted(squares.length, 'square')}, but the first has ${this.n}`);
    }
  }
}

export const cutShort = (rows: number, n: number): InputError =>
  new InputError(`the board ends after ${counted(rows, 'row')}, but has ${counted(n, 'column')}`);

/** One character for each square of a row. Between bars or commas, a blank is an empty square. */
function squaresOf(row: string): string {
  const isBarred = BAR.test(row);
  if (!isBarred && !/[,;]/.test(row)) return row.replace(PADDING, '');
  const fields = row.split(isBarred ? BAR : /[,;]/).map((field) => field.replace(PADDING, ''));
  if (isBarred && fields[0] === '') fields.shift();
  if (isBarred && fields.at(-1) === '') fields.pop();
  if (fields.length === 1) return fields[0];
  return fields.map((field) => field.replace(/^_+|_+$/g, '') || '.').join('');
}

/** Our own SVG, and no other: one element a line, measured in squares. */
export class SvgBoard {
  readonly n: number;
  readonly queens: Square[] = [];
  isWhole = false;

  constructor(firstLine: string) {
    this.n = Number(/^<svg .* data-n="(\d+)"/.exec(firstLine)?.[1]);
    if (!(this.n >= 1 && this.n <= MAX_QUEENS)) throw new InputError('this is no picture that solve drew');
  }

  addLine(line: string): void {
    const queen = /^<use href="#queen" x="(\d+)" y="(\d+)"/.exec(line);
    if (queen) this.queens.push([Number(queen[2]), Number(queen[1])]);
    this.isWhole = line === '</svg>';
  }
}

/** Runs `read`, and puts the number of its line before the message of any `InputError`. */
export function onLine(lineNumber: number, read: () => void): void {
  try {
    read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`line ${lineNumber}: ${error.message}`) : error;
  }
}
