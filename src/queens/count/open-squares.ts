import type { Square } from '../model/attacks.ts';
import type { QueensBoard } from '../model/board.ts';
import { firstBits } from './subsets.ts';

/** For each row of a board up to 32 wide, the set of columns where a queen may still stand. */
export type OpenSquares = readonly number[];

export const emptyBoard = (n: number): OpenSquares => new Array(n).fill(firstBits(n));

export const isOpen = (open: OpenSquares, [row, column]: Square): boolean =>
  ((open[row] >>> column) & 1) === 1;

/** Closes every square that the queen attacks. Her own stays as it is, as the only one left in her row. */
export function withQueen(open: OpenSquares, [row, column]: Square): OpenSquares {
  const queen = 1 << column;
  return open.map((columns, other) => {
    const distance = Math.abs(other - row);
    return columns & (distance === 0 ? queen : ~(queen | (queen << distance) | (queen >>> distance)));
  });
}

export const withBlock = (open: OpenSquares, [row, column]: Square): OpenSquares =>
  open.with(row, open[row] & ~(1 << column));

export const openSquaresOf = ({ n, queens, blocked }: QueensBoard): OpenSquares =>
  queens.reduce(withQueen, blocked.reduce(withBlock, emptyBoard(n)));

/** The rows that have no queen yet, from the top. */
export const emptyRowsOf = ({ n, queens }: QueensBoard): number[] =>
  Array.from({ length: n }, (_, row) => row).filter((row) => queens.every(([taken]) => taken !== row));

/** Whether some row or column has no open square, so that there is plainly no solution. */
export const hasClosedLine = (open: OpenSquares): boolean =>
  open.includes(0) || open.reduce((columns, more) => columns | more) !== firstBits(open.length);
