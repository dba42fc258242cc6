/**
 * Which of two chains is better. A chain's *size* is the number of statements that it needs. Its *rank* is one
 * number, and the lower wins:
 *
 *     63    52 51      32 31    24 23       0
 *     | rating |   size   |  kind  |  order  |
 *
 * The rating is in tenths. The kind and the order of the scan only break ties.
 */

/** A size that no chain reaches. */
export const ANY_SIZE = (1 << 20) - 1;

export const WORST_RANK: u64 = u64.MAX_VALUE;

// @inline
export function rankOf(baseRating: i32, size: i32, kind: i32, order: i32): u64 {
  return (u64(baseRating + addedForSize(size)) << 52) | (u64(size) << 32) | u64((kind << 24) | order);
}

// @inline
export function sizeOf(rank: u64): i32 {
  return i32(rank >> 32) & ANY_SIZE;
}

// @inline
export function kindOf(rank: u64): i32 {
  return i32(rank) >>> 24;
}

/** The largest size that adds this many tenths to a rating: 6, 8, 10, 14, 18, 26, 34, 50 and so on. */
// @inline
function largestSize(added: i32): i32 {
  return 2 + ((added & 1 ? 6 : 4) << (added >> 1));
}

export function addedForSize(size: i32): i32 {
  let added = 0;
  while (size > largestSize(added)) added++;
  return added;
}

/** The largest size at which a chain with this base rating is as good as `rank`, ties apart. */
export function sizeToMatch(rank: u64, baseRating: i32): i32 {
  if (rank === WORST_RANK) return ANY_SIZE;
  const added = i32(rank >> 52) - baseRating;
  if (added < 0) return 0;
  return max(added > 0 ? largestSize(added - 1) : 0, min(largestSize(added), sizeOf(rank)));
}
