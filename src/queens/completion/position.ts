import type { Lines } from './lines.ts';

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
