/** Sets of up to 32 rows or columns, held as bits, and a board as one such set for each row. */

import { countBits, lowestBitIndex } from '../../runtime/bits.ts';
import { range } from '../../runtime/range.ts';
import type { QueensBoard, Square } from '../model/board.ts';

/** The set of the numbers below `count`, which may be 32. */
export const firstBits = (count: number): number => (count < 32 ? ~(-1 << count) : -1);

/** The member of a set that has `rank` smaller ones. */
export function nthMember(set: number, rank: number): number {
  let rest = set;
  for (let skipped = 0; skipped < rank; skipped++) rest &= rest - 1;
  return lowestBitIndex(rest);
}

/** How many subsets of `size` members a set of `members` has. */
export function choose(members: number, size: number): number {
  let ways = 1;
  for (let taken = 0; taken < size; taken++) ways = (ways * (members - taken)) / (taken + 1);
  return ways;
}

/** The subset of `size` members that has `rank` others before it, in their order as binary numbers. */
export function subsetAt(set: number, size: number, rank: number): number {
  let subset = 0;
  let [rest, wanted, before] = [set, size, rank];
  let ways = choose(countBits(set), size);
  for (let members = countBits(set); wanted > 0; members--) {
    const highest = 1 << (31 - Math.clz32(rest));
    rest ^= highest;
    const waysWithout = (ways * (members - wanted)) / members;
    if (before < waysWithout) {
      ways = waysWithout;
    } else {
      subset |= highest;
      wanted--;
      before -= waysWithout;
      ways -= waysWithout;
    }
  }
  return subset;
}

/** The same rows or columns of an n x n board, counted from its other side. */
export function mirrorImage(set: number, n: number): number {
  let image = 0;
  for (let member = 0; member < n; member++) image = (image << 1) | ((set >>> member) & 1);
  return image;
}

/** For each row of a board up to 32 wide, the set of columns where a queen may still stand. */
export type OpenSquares = readonly number[];

export const allSquaresOpen = (n: number): OpenSquares => new Array(n).fill(firstBits(n));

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
  queens.reduce(withQueen, blocked.reduce(withBlock, allSquaresOpen(n)));

/** The rows that have no queen yet, from the top. */
export const emptyRowsOf = ({ n, queens }: QueensBoard): number[] =>
  range(n).filter((row) => queens.every(([taken]) => taken !== row));

/** Whether some row or column has no open square, so that there is plainly no solution. */
export const hasClosedLine = (open: OpenSquares): boolean =>
  open.includes(0) || open.reduce((columns, more) => columns | more) !== firstBits(open.length);
