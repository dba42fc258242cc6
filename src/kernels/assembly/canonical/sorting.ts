/** Sorts a row by the swaps that the rows above it leave open. `candidates.ts` draws its layout. */

/** Puts in order each byte under `right` and the column to its left, which is the byte that `notLeft` leaves out. */
// @inline
export function sortColumnPairs(row: v128, right: v128, notLeft: v128): v128 {
  const larger = i8x16.max_u(row, v128.and(i32x4.shr_u(row, 8), right));
  return i8x16.min_u(larger, v128.or(i32x4.shl(row, 8), notLeft));
}

/** `labelBits` is the high half of every byte. */
// @inline
export function sortFirstTwoStacks(row: v128, labelBits: v128): v128 {
  const labels = v128.and(row, labelBits);
  const first = i32x4.shuffle(labels, labels, 0, 2, 2, 3);
  const second = i32x4.shuffle(labels, labels, 0, 1, 1, 3);
  return v128.bitselect(i32x4.shuffle(row, row, 0, 2, 1, 3), row, i32x4.gt_s(first, second));
}

// @inline
export function sortLastTwoStacks(row: v128, labelBits: v128): v128 {
  const labels = v128.and(row, labelBits);
  const second = i32x4.shuffle(labels, labels, 1, 1, 2, 3);
  const third = i32x4.shuffle(labels, labels, 0, 0, 2, 3);
  return v128.bitselect(i32x4.shuffle(row, row, 1, 0, 2, 3), row, i32x4.gt_s(second, third));
}

/** Packs the labels of a row into a number that compares as the row does. */
// @inline
export function keyOf(labels: v128): u64 {
  const pairs = i16x8.shr_u(v128.or(labels, i16x8.shl(labels, 4)), 8);
  return u64(i64x2.extract_lane(i8x16.narrow_i16x8_u(pairs, pairs), 0));
}
