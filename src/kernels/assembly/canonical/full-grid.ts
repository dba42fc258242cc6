/**
 * The first candidates of a full grid. All its 18 rows tie as the first, in all 1,296 orders of the columns, so the
 * second row has to decide.
 *
 * Two rows of a band are a permutation: it leads from each column to the one in which the upper row has the lower row's
 * digit. Taking the columns in another order conjugates that permutation, and the second row of the result is the
 * conjugate. There are 12,096 such permutations, in 15 conjugacy classes. A table holds, for each, the least of its
 * class and every order that gives it. A class is entered when one of its members is first met.
 *
 * Permutations and orders are vectors here, whose byte `c` is for column `c`. Bytes 9 to 15 hold their own numbers.
 */
import {
  addOrders,
  CANDIDATE_BYTES,
  Candidate,
  FIRST_CANDIDATE,
  naturalOrder,
  noLabels,
  reserve,
} from './candidates';
import { OWN_ROWS, rowAt, SIDE, TRANSPOSED_ROWS } from './grid';

const CLASSES = 15;
const ORDERS = 1296;

/** One order that takes one permutation to the least of its class. */
@unmanaged
class Entry {
  order: v128;
  key: u64;
  /** Compares as the least of the class does. */
  rank: u32;
  /** The address of the next entry in its bucket, or 0. */
  next: usize;

  // @inline
  static at(address: usize): Entry {
    return changetype<Entry>(address);
  }
}

const ENTRY_BYTES = 32;
const ENTRIES = memory.data(CLASSES * ORDERS * ENTRY_BYTES, 16);
let entriesEnd = ENTRIES;

const BUCKET_BITS = 15;
const BUCKETS = memory.data(4 << BUCKET_BITS, 4);

/** For each row, the first entries for its permutations with the two other rows of its band. */
const PAIRS = memory.data(2 * SIDE * 2 * 4, 4);

/** Makes the candidates that give the least second row, without their labels. Returns their end. */
export function startFullGrid(): usize {
  let leastRank = u32.MAX_VALUE;
  for (let row = 0; row < 2 * SIDE; row++) {
    const columnOfDigit = inverse(rowAt(row));
    for (let other = 0; other < 2; other++) {
      const below = row - (row % 3) + ((row + other + 1) % 3);
      const entry = entryFor(withFixedTail(i8x16.swizzle(columnOfDigit, rowAt(below))));
      store<usize>((2 * row + other) << 2, entry, PAIRS);
      leastRank = min(leastRank, Entry.at(entry).rank);
    }
  }

  let end = FIRST_CANDIDATE;
  for (let pair = 0; pair < 2 * SIDE * 2; pair++) {
    const first = load<usize>(pair << 2, PAIRS);
    if (Entry.at(first).rank !== leastRank) continue;
    const key = Entry.at(first).key;
    const row = pair >> 1;
    const remaining = (row < SIDE ? OWN_ROWS : TRANSPOSED_ROWS) ^ (1 << row);
    for (let at = first; at !== 0; at = find(Entry.at(at).next, key)) {
      reserve(end + CANDIDATE_BYTES);
      Candidate.at(end).set(i8x16.swizzle(Entry.at(at).order, naturalOrder()), noLabels(), remaining, row);
      end += CANDIDATE_BYTES;
    }
  }
  return end;
}

// @inline
function entryFor(permutation: v128): usize {
  const key = keyOf(permutation);
  const entry = find(load<usize>(bucketOf(key)), key);
  if (entry !== 0) return entry;
  addClassOf(permutation);
  return find(load<usize>(bucketOf(key)), key);
}

/** The first entry with this key in a bucket, from `start` on, or 0. */
// @inline
function find(start: usize, key: u64): usize {
  let at = start;
  while (at !== 0 && Entry.at(at).key !== key) at = Entry.at(at).next;
  return at;
}

function addClassOf(member: v128): void {
  const end = listOrders();
  let least = member;
  for (let at = FIRST_CANDIDATE; at < end; at += CANDIDATE_BYTES) {
    const conjugate = reordered(member, Candidate.at(at).order);
    if (keyOf(conjugate) < keyOf(least)) least = conjugate;
  }
  const rank = rankOf(least);
  for (let at = FIRST_CANDIDATE; at < end; at += CANDIDATE_BYTES) {
    const entry = Entry.at(entriesEnd);
    entry.order = Candidate.at(at).order;
    entry.key = keyOf(reordered(least, inverse(entry.order)));
    entry.rank = rank;
    entry.next = load<usize>(bucketOf(entry.key));
    store<usize>(bucketOf(entry.key), entriesEnd);
    entriesEnd += ENTRY_BYTES;
  }
}

/** Lists all orders in the memory of the candidates, which is not yet in use. Returns their end. */
function listOrders(): usize {
  let end = FIRST_CANDIDATE + CANDIDATE_BYTES;
  reserve(end);
  Candidate.at(FIRST_CANDIDATE).order = identity();
  for (let stack = 0; stack < 3; stack++) end = addOrders(FIRST_CANDIDATE, end, 3 * stack, 3, 1);
  return addOrders(FIRST_CANDIDATE, end, 0, 3, 3);
}

/** What a permutation becomes when the columns are taken in this order. */
function reordered(permutation: v128, order: v128): v128 {
  return i8x16.swizzle(inverse(order), i8x16.swizzle(permutation, order));
}

const SCRATCH = memory.data(32, 16);

/** For each value in the first nine bytes, its place. */
// @inline
function inverse(values: v128): v128 {
  v128.store(SCRATCH, values);
  v128.store(SCRATCH, identity(), 16);
  for (let place = 0; place < SIDE; place++) store<u8>(load<u8>(place, SCRATCH), place, SCRATCH + 16);
  return v128.load(SCRATCH, 16);
}

// @inline
function identity(): v128 {
  return i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

// @inline
function withFixedTail(columns: v128): v128 {
  return v128.bitselect(columns, identity(), i8x16.lt_u(identity(), i8x16.splat(i8(SIDE))));
}

/** The first eight columns settle a permutation. Packed with the first one highest, they compare as it does. */
// @inline
function keyOf(permutation: v128): u64 {
  return i64x2.extract_lane(
    i8x16.swizzle(permutation, i8x16(7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0)),
    0,
  );
}

/** The same in four bits a column. */
function rankOf(permutation: v128): u32 {
  const key = keyOf(permutation);
  let rank: u32 = 0;
  for (let column = 0; column < 8; column++) rank |= u32((key >> (8 * column)) & 15) << (4 * column);
  return rank;
}

/** Fibonacci hashing. */
// @inline
function bucketOf(key: u64): usize {
  return BUCKETS + (usize((key * 0x9e3779b97f4a7c15) >> (64 - BUCKET_BITS)) << 2);
}
