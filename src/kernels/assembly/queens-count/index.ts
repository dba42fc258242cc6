/**
 * Counts N-Queens solutions by meeting in the middle. Given which rows and columns make up each half of the
 * board, it lists every way to fill either half, and counts the pairs that share no diagonal.
 *
 * The method is Evgeny Kluev's: quarters joined into halves, and halves matched through transposed bit masks.
 */
import { Half } from './half';
import { beginCase, freeMemory } from './memory';
import { countRanked } from './ranked';
import { countDisjointPairs } from './sieve';
import { SQUARES, setUsedBits } from './squares';

let top!: Half;
let bottom!: Half;

/** Called once, with the most queens that a half will have to place. */
export function allocate(queens: i32): void {
  top = new Half(queens);
  bottom = new Half(queens);
}

/** Where the caller writes the table of squares. Whatever was worked out from the old table is dropped. */
export function replaceSquares(usedBits: u64): usize {
  setUsedBits(usedBits);
  top.forget();
  bottom.forget();
  return SQUARES;
}

/** Where the caller may write a half's ranks. */
export function ranksOf(isTop: bool): usize {
  return (isTop ? top : bottom).ranks;
}

/** The arguments are bit sets. The half has as many rows as columns, and gets one queen in each. The top comes first. */
export function setHalf(isTop: bool, rows: u32, leftColumns: u32, rightColumns: u32): void {
  if (isTop) beginCase();
  (isTop ? top : bottom).build(rows, leftColumns, rightColumns);
}

export function count(): u64 {
  const start = freeMemory();
  const middle = top.list(0, u32.MAX_VALUE, start);
  if (middle === start) return 0;
  const end = bottom.list(0, u32.MAX_VALUE, middle);
  return countDisjointPairs(start, middle, middle, end, end);
}

/** See `ranked.ts`. */
export function countUpToRanks(high: u32, low: u32, topIsHigh: u64, bottomIsHigh: u64): u64 {
  return countRanked(top, bottom, high, low, topIsHigh, bottomIsHigh, freeMemory());
}
