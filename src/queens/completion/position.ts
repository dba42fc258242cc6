/** The open squares of a board, the lines through them, and the queens placed so far. */

import type { Remainder } from './remainder.ts';

/** The tables grow with the square of the number of empty rows. */
export const MAX_SEARCHED_ROWS = 1000;

/**
 * The open squares of a remainder, numbered in reading order, and the lines through them. Rows are lines 0 to
 * size - 1, columns come next, and then the diagonals of both directions. A completion is a set of squares that
 * meets every row and column exactly once, and no diagonal twice.
 */
export interface Lines {
  /** The number of rows, and of columns. */
  readonly size: number;
  /** The lines below this number need a queen. That is every row and column, except in `tightLinesOf`. */
  readonly needed: number;
  readonly squareCount: number;
  readonly lineCount: number;
  /** Four entries for each square: its row, its column and its two diagonals. */
  readonly linesOf: Int32Array;
  /** The squares of a line are `members[firstMember[line]]` up to the next line's first. */
  readonly firstMember: Int32Array;
  readonly members: Int32Array;
}

export function linesOfRemainder({ n, rows, columns, isOpen }: Remainder): Lines {
  const size = rows.length;
  const diagonals = new Numbering(2 * size);
  const entries: number[] = [];
  rows.forEach((row, rowLine) => {
    columns.forEach((column, index) => {
      if (!isOpen(row, column)) return;
      entries.push(rowLine, size + index, diagonals.of(row - column - n), diagonals.of(row + column));
    });
  });
  return { size, needed: 2 * size, ...indexSquares(entries, diagonals.end) };
}

/** Numbers lines in the order that they are met. */
export class Numbering {
  private readonly numbers = new Map<number, number>();

  constructor(public end = 0) {}

  of(key: number): number {
    if (!this.numbers.has(key)) this.numbers.set(key, this.end++);
    return this.numbers.get(key) as number;
  }
}

/** A counting sort, filled from the back so that the squares of each line stay in reading order. */
export function indexSquares(entries: readonly number[], lineCount: number): Omit<Lines, 'size' | 'needed'> {
  const linesOf = new Int32Array(entries);
  const firstMember = new Int32Array(lineCount + 1);
  const members = new Int32Array(linesOf.length);
  for (let entry = 0; entry < linesOf.length; entry++) firstMember[linesOf[entry]]++;
  for (let line = 1; line <= lineCount; line++) firstMember[line] += firstMember[line - 1];
  for (let entry = linesOf.length - 1; entry >= 0; entry--)
    members[--firstMember[linesOf[entry]]] = entry >> 2;
  return { squareCount: linesOf.length / 4, lineCount, linesOf, firstMember, members };
}

/** The product of the values of a square's four lines. */
export function productOverLines(values: Float64Array, linesOf: Int32Array, square: number): number {
  const entry = 4 * square;
  return (
    values[linesOf[entry]] *
    values[linesOf[entry + 1]] *
    values[linesOf[entry + 2]] *
    values[linesOf[entry + 3]]
  );
}

/** Added to the count of a row or column that has its queen, so that it never looks tight. */
export const TAKEN = 1 << 24;

/** Queens on some squares, and the squares still open. Every change can be undone at the cost of making it. */
export class QueensPosition {
  /** The first `openCount` of these are open. The rest are closed, the most recent first. */
  readonly squares: Int32Array;
  openCount: number;
  /** The number of open squares on each line. */
  readonly openOnLine: Int32Array;
  readonly queens: Int32Array;
  queenCount = 0;
  /** Where each square is in `squares`. */
  private readonly places: Int32Array;

  constructor(readonly lines: Lines) {
    const { size, squareCount, firstMember } = lines;
    this.squares = new Int32Array(squareCount).map((_, square) => square);
    this.places = this.squares.slice();
    this.openCount = squareCount;
    this.openOnLine = firstMember.slice(1).map((end, line) => end - firstMember[line]);
    this.queens = new Int32Array(size);
  }

  isOpen(square: number): boolean {
    return this.places[square] < this.openCount;
  }

  /** The row or column that needs a queen and has the fewest open squares. */
  tightestLine(): number {
    const { openOnLine } = this;
    let tightest = 0;
    let fewest = TAKEN;
    for (let line = 0, end = this.lines.needed; line < end; line++) {
      if (openOnLine[line] >= fewest) continue;
      tightest = line;
      fewest = openOnLine[line];
      if (fewest === 0) break;
    }
    return tightest;
  }

  /** The line must have an open square. */
  firstOpenSquare(line: number): number {
    const { firstMember, members } = this.lines;
    let member = firstMember[line];
    while (!this.isOpen(members[member])) member++;
    return members[member];
  }

  place(queen: number): void {
    const { linesOf, firstMember, members } = this.lines;
    for (let entry = 4 * queen; entry < 4 * queen + 4; entry++) {
      const line = linesOf[entry];
      for (let member = firstMember[line]; this.openOnLine[line] > 0; member++) {
        if (this.isOpen(members[member])) this.close(members[member]);
      }
    }
    this.markTaken(queen, TAKEN);
    this.queens[this.queenCount++] = queen;
  }

  close(square: number): void {
    const { squares, places } = this;
    const last = --this.openCount;
    const moved = squares[last];
    squares[places[square]] = moved;
    places[moved] = places[square];
    squares[last] = square;
    places[square] = last;
    this.addToLines(square, -1);
  }

  /** Goes back to when the position had these two counts. */
  rewind(queenCount: number, openCount: number): void {
    while (this.queenCount > queenCount) this.markTaken(this.queens[--this.queenCount], -TAKEN);
    while (this.openCount < openCount) this.addToLines(this.squares[this.openCount++], 1);
  }

  protected markTaken(queen: number, change: number): void {
    this.openOnLine[this.lines.linesOf[4 * queen]] += change;
    this.openOnLine[this.lines.linesOf[4 * queen + 1]] += change;
  }

  private addToLines(square: number, change: number): void {
    const { openOnLine } = this;
    const { linesOf } = this.lines;
    openOnLine[linesOf[4 * square]] += change;
    openOnLine[linesOf[4 * square + 1]] += change;
    openOnLine[linesOf[4 * square + 2]] += change;
    openOnLine[linesOf[4 * square + 3]] += change;
  }
}
