/**
 * A candidate is the beginning of a symmetry: the rows chosen so far, an order of the columns, and labels for the
 * digits met. The candidates that tie for the least rows so far lie side by side in memory.
 *
 * A row of the result is a vector with a 32-bit lane for each stack. Its last column comes first, so that a lane, and
 * the whole, compares as a little-endian number:
 *
 *     byte     0  1  2  3    4  5  6  7    8  9 10 11   12 to 15
 *     column   9  8  7  -    6  5  4  -    3  2  1  -   -
 *
 * The high half of a byte is the label of its digit, and the low half is the column of the puzzle that it came from.
 */

/** The label of a digit that has none yet. It will get one higher than any other, so it sorts last. */
export const UNLABELLED: u8 = 0xa0;

/** In the unused bytes of an order: a column that is blank in every row. */
const NO_COLUMN: i8 = 15;

@unmanaged
export class Candidate {
  /** For each column of the result, that of the puzzle. */
  order: v128;
  /** For each digit, its label in the high half of a byte. A blank has 0. */
  labels: v128;
  /** A bit for each row that is yet to be chosen. */
  remaining: i32;
  /** The row chosen last. */
  row: i32;

  // @inline
  static at(address: usize): Candidate {
    return changetype<Candidate>(address);
  }

  // @inline
  set(order: v128, labels: v128, remaining: i32, row: i32): void {
    this.order = order;
    this.labels = labels;
    this.remaining = remaining;
    this.row = row;
  }
}

export const CANDIDATE_BYTES: usize = 48;
export const FIRST_CANDIDATE: usize = (__heap_base + 15) & ~15;

const PAGE_BITS = 16;
let memoryEnd: usize = 0;

/** Makes sure that memory reaches so far. */
// @inline
export function reserve(end: usize): void {
  if (end > memoryEnd) grow(end);
}

function grow(end: usize): void {
  const missingPages = i32(end >> PAGE_BITS) + 1 - memory.size();
  if (missingPages > 0 && memory.grow(missingPages) < 0) unreachable();
  memoryEnd = usize(memory.size()) << PAGE_BITS;
}

// @inline
export function naturalOrder(): v128 {
  return i8x16(
    8,
    7,
    6,
    NO_COLUMN,
    5,
    4,
    3,
    NO_COLUMN,
    2,
    1,
    0,
    NO_COLUMN,
    NO_COLUMN,
    NO_COLUMN,
    NO_COLUMN,
    NO_COLUMN,
  );
}

// @inline
export function noLabels(): v128 {
  return i8x16.replace_lane(i8x16.splat(UNLABELLED), 0, 0);
}

/**
 * Gives each candidate from `start` to `end` every order of `count` adjacent groups of `width` bytes, of which the
 * first is at byte `first`. Returns the new end.
 */
export function addOrders(start: usize, end: usize, first: i32, count: i32, width: i32): usize {
  let newEnd = end;
  // All orders of one more group follow from those so far, by swapping it with each of the others.
  for (let added = 1; added < count; added++) {
    const soFar = newEnd;
    reserve(soFar + usize(added) * (soFar - start));
    for (let other = 0; other < added; other++) {
      const swap = swapOf(first + other * width, first + added * width, width);
      for (let at = start; at < soFar; at += CANDIDATE_BYTES) {
        const old = Candidate.at(at);
        Candidate.at(newEnd).set(i8x16.swizzle(old.order, swap), old.labels, old.remaining, old.row);
        newEnd += CANDIDATE_BYTES;
      }
    }
  }
  return newEnd;
}

/** The shuffle that exchanges the `width` bytes at `low` with those at `high`. */
// @inline
function swapOf(low: i32, high: i32, width: i32): v128 {
  const places = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const span = i8x16.splat(i8(width));
  const distance = i8x16.splat(i8(high - low));
  const up = v128.and(distance, i8x16.lt_u(i8x16.sub(places, i8x16.splat(i8(low))), span));
  const down = v128.and(distance, i8x16.lt_u(i8x16.sub(places, i8x16.splat(i8(high))), span));
  return i8x16.sub(i8x16.add(places, up), down);
}
