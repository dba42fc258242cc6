/** A square of the board, counted from 0. */
export type Square = readonly [row: number, column: number];

/** A diagonal runs down to the right, an anti-diagonal down to the left. */
type Line = 'row' | 'column' | 'diagonal' | 'anti-diagonal';

/** Two queens on one line. */
export interface Attack {
  readonly queens: readonly [Square, Square];
  readonly line: Line;
}

const LINES: readonly Line[] = ['row', 'column', 'diagonal', 'anti-diagonal'];

/** The lines through a square, in the order of `LINES`. Each line of the board has a number of its own below 6n. */
export const linesThrough = (n: number, [row, column]: Square): number[] => [
  row,
  n + column,
  3 * n + row - column,
  4 * n + row + column,
];

/** Finds the attacks among queens on an n x n board, at a constant cost for each queen. */
export class AttackFinder {
  /** For each direction and each line of it, 1 + the number of the last queen put there, or 0. */
  private readonly lastOnLine: Int32Array;

  constructor(readonly n: number) {
    this.lastOnLine = new Int32Array(6 * n);
  }

  /** Every attack between neighbours on a line, up to `limit`. All queens must be on the board. */
  find(queenCount: number, queenAt: (index: number) => Square, limit: number): Attack[] {
    const { n, lastOnLine } = this;
    const attacks: Attack[] = [];
    lastOnLine.fill(0);
    for (let index = 0; index < queenCount && attacks.length < limit; index++) {
      const queen = queenAt(index);
      const lines = linesThrough(n, queen);
      for (let direction = 0; direction < lines.length; direction++) {
        const other = lastOnLine[lines[direction]] - 1;
        if (other >= 0) attacks.push({ queens: [queenAt(other), queen], line: LINES[direction] });
        lastOnLine[lines[direction]] = index + 1;
      }
    }
    return attacks.slice(0, limit);
  }
}
