/** Reads a board that is drawn in text. */

import { InputError } from '../../runtime/errors.ts';
import { counted } from '../../text/wording.ts';
import type { Square } from '../model/board.ts';

const QUEENS = 'Qq♛♕👑1';
const BLOCKED = 'xX';
const EMPTY = '.·_-0□⬜';
/** Empty squares, unless the drawing has no better mark for its queens. */
const SHADED = '•■⬛';

const PADDING = /[\s"']+|\ufe0f/g;
const BAR = /[|│┃║]/;
/** A line of a frame: `+---+---+`, `├───┼───┤`, ` --- --- `, `=====` or Markdown's `|:-:|:-:|`. */
const FRAME_LINE =
  /^(?=[-+=_|:\u2500-\u257f])(?=.*(?:[+=─━═]|\|:?--|--\s+--|__\s+__|\|___\|))[-+=_|:\s\u2500-\u257f]+$/;
/** Either a line of a frame or a row of empty squares. */
const DASHES = /^[-_\s]+$/;
/** A row's number, and the squares after it. In `0 Q 0 0` the first 0 is a square. */
const LABELLED_ROW = /^\|?\s*(\d+)[:)]?\s*([^\d\s,;][^\d,;]*?)\s*\1?$/;

export const isFrameLine = (line: string): boolean => FRAME_LINE.test(line);
export const isLabelledRow = (line: string): boolean => LABELLED_ROW.test(line);
/** Whether letters may be the squares of a row, as in `Q`, `xQxx` and `OOXO`, rather than a word. */
export const isMarks = (text: string): boolean =>
  /^([qx0]+|\P{L}*\p{L}?\P{L}*)$/iu.test(text) || (text.length > 3 && /^(.)\1*.?\1*$|^.(.)\2+$/u.test(text));

/** A square board, bare or in a frame, which is read a line at a time. */
export class Drawing {
  n = 0;
  /** The squares of each mark, but for those that always mean an empty square. */
  private readonly marks = new Map<string, Square[]>();
  private hasEmpty = false;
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
    const squares = [...squaresOf(LABELLED_ROW.exec(line)?.[2] ?? line)];
    if (!DASHES.test(line)) {
      this.hasDashedRows ??= !BAR.test(line) && !line.includes('.');
      this.takeDashesAsRows(squares.length);
      this.addRow(squares);
    } else if (this.hasDashedRows === undefined) this.waitingDashes.push(squares.length);
    else if (this.hasDashedRows && squares.length === this.n) this.addRow(squares);
  }

  /** The same, but quicker, for a row that has only `Q`, `.`, `x` and spaces. */
  addPlainRow(line: string): void {
    if (this.rows === 0) this.addLine(line);
    else this.addRow(line);
  }

  /** Says that no more lines will come, and throws if the drawing was begun but is not whole. */
  end(): void {
    if (this.waitingDashes.length > 1) this.takeDashesAsRows(this.waitingDashes.length);
    this.waitingDashes.length = 0;
    if (this.rows !== this.n) throw cutShort(this.rows, this.n);
  }

  /** A placement has queens, so if no mark is a usual one for them, they are the rarest. A problem may have none. */
  read(as: 'placement' | 'problem'): { queens: Square[]; blocked: Square[] } {
    const plain = this.marks.size === 1 && this.marks.get('Q');
    if (plain) return { queens: plain, blocked: [] };
    const drawnWith = (marks: string): Square[] => [...marks].flatMap((mark) => this.marks.get(mark) ?? []);
    const marks = [...this.marks.keys()].sort((a, b) => drawnWith(a).length - drawnWith(b).length);
    const isGuessed =
      as === 'placement' && drawnWith(QUEENS).length === 0 && (this.hasEmpty || marks.length > 1);
    const queens = isGuessed ? (marks[0] ?? '') : QUEENS;
    // On a board of two marks, the one that is not the queen is the empty square.
    const empty = marks.length === 2 && !this.hasEmpty ? marks.find((mark) => !queens.includes(mark)) : '';
    const unknown = marks.find((mark) => !(queens + empty + BLOCKED + SHADED).includes(mark));
    if (unknown) throw new InputError(`found "${unknown}", but a board is drawn with Q, . and x`);
    return { queens: drawnWith(queens), blocked: drawnWith(BLOCKED) };
  }

  private takeDashesAsRows(n: number): void {
    for (const length of this.waitingDashes.splice(0)) {
      if (length === n && this.hasDashedRows !== false) this.addRow([...'-'.repeat(n)]);
    }
  }

  private addRow(squares: ArrayLike<string>): void {
    if (this.isWhole) throw new InputError(`the board has more rows than its ${this.n} columns`);
    const row = this.rows++;
    let column = 0;
    for (let at = 0; at < squares.length; at++) {
      const mark = squares[at];
      if (mark === ' ') continue;
      if (mark === '.' || EMPTY.includes(mark)) this.hasEmpty = true;
      else if (!this.marks.get(mark)?.push([row, column])) this.marks.set(mark, [[row, column]]);
      column++;
    }
    if (column === 0) throw new InputError('this row has no squares');
    if (row === 0) this.n = column;
    if (column !== this.n)
      throw new InputError(`this row has ${counted(column, 'square')}, but the first has ${this.n}`);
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
