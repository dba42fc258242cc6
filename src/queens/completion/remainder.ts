import { blockedTest, isConstrained, type QueensBoard } from '../model/board.ts';

/** What is left to solve once the placed queens have taken their rows, columns and diagonals. */
export interface Remainder {
  readonly n: number;
  /** The column of each row's placed queen, or -1. */
  readonly placed: Int32Array;
  /** The rows without a queen, and as many columns, in rising order. */
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  /** Whether a square in one of those rows and columns is neither blocked nor attacked. */
  isOpen(row: number, column: number): boolean;
}

export function remainderOf(board: QueensBoard): Remainder {
  const { n, queens } = board;
  const placed = new Int32Array(n).fill(-1);
  const takenColumns = new Uint8Array(n);
  const takenDiagonals = new Uint8Array(2 * n);
  const takenAntiDiagonals = new Uint8Array(2 * n);
  for (const [row, column] of queens) {
    placed[row] = column;
    takenColumns[column] = takenDiagonals[n + row - column] = takenAntiDiagonals[row + column] = 1;
  }

  const rows = new Int32Array(n - queens.length);
  const columns = new Int32Array(n - queens.length);
  for (let line = 0, rowCount = 0, columnCount = 0; line < n; line++) {
    if (placed[line] < 0) rows[rowCount++] = line;
    if (!takenColumns[line]) columns[columnCount++] = line;
  }

  const isBlocked = blockedTest(board);
  const isOpen = (row: number, column: number): boolean =>
    !takenDiagonals[n + row - column] && !takenAntiDiagonals[row + column] && !isBlocked(row, column);
  return { n, placed, rows, columns, isOpen: isConstrained(board) ? isOpen : () => true };
}
