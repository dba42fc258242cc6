/**
 * Counts N-Queens solutions by meeting in the middle. Given which rows and columns make up each half of the
 * board, it lists every way to fill either half, and counts the pairs that share no diagonal.
 *
 * The method is Evgeny Kluev's: quarters joined into halves, and halves matched through transposed bit masks.
 */
import { Half } from './half';
import { countDisjointPairs } from './sieve';
import { SQUARES } from './squares';

export { setUsedBits } from './squares';

let top!: Half;
let bottom!: Half;
/** Where the lists of halves begin. They come last in memory, so they can grow. */
let lists: usize = 0;

/** Called once, with the most queens that a half will have to place. */
export function allocate(queens: i32): void {
  top = new Half(queens);
  bottom = new Half(queens);
  lists = heap.alloc(0);
}

/** Where the caller writes the table of squares. Whatever was worked out from the old table is dropped. */
export function replaceSquares(): usize {
  top.forget();
  bottom.forget();
  return SQUARES;
}

/** The arguments are bit sets. Each half has as many rows as columns, and gets one queen in each. */
export function count(topRows: u32, topColumns: u32, bottomRows: u32, bottomColumns: u32): u64 {
  const middle = top.list(topRows, topColumns, lists);
  if (middle === lists) return 0;
  const end = bottom.list(bottomRows, bottomColumns, middle);
  // A table entry costs more to prepare than a probe.
  return middle - lists <= end - middle
    ? countDisjointPairs(lists, middle, middle, end, end)
    : countDisjointPairs(middle, end, lists, middle, end);
}
