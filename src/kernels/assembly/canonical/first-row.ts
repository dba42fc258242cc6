/** The candidates for the first row. It has no labels to compare, so only the places of its clues count. */
import { OWN_ROWS, rowAt, SIDE } from './grid';

/** For each set of blank columns, the numbers of clues in the three stacks, least first, as digits in base 4. */
const PATTERN_RANKS = memory.data(1 << SIDE);
for (let blanks = 0; blanks < 1 << SIDE; blanks++) {
  const a = popcnt(~blanks & 0o007);
  const b = popcnt(~blanks & 0o070);
  const c = popcnt(~blanks & 0o700);
  const least = min(a, min(b, c));
  const most = max(a, max(b, c));
  store<u8>(PATTERN_RANKS + blanks, 16 * least + 4 * (a + b + c - least - most) + most);
}

/** A bit for each of the 18 rows that can be made the least. */
export function leastRows(): i32 {
  let least = i32.MAX_VALUE;
  let rows = 0;
  for (let row = 0; row < 2 * SIDE; row++) {
    const blanks = i8x16.bitmask(i8x16.eq(rowAt(row), i8x16.splat(0))) & OWN_ROWS;
    const rank = i32(load<u8>(blanks, PATTERN_RANKS));
    rows = select(0, rows, rank < least) | (i32(rank <= least) << row);
    least = min(least, rank);
  }
  return rows;
}
