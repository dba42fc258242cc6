/**
 * Counts disjoint pairs of signatures without looking at most of them. The table is divided on a busy diagonal;
 * the part that holds it need only meet the probes that do not. Both parts are divided again, down to blocks.
 */
import { matchBlock } from './block';
import { reserve } from './memory';
import { SIGNATURE_BYTES } from './squares';
import { BLOCK_BYTES } from './transpose';

/** How many signatures of a list are asked which diagonals are busy. */
const SAMPLES: usize = 64;

const TABLE_VOTES = memory.data(64, 16);
const PROBE_VOTES = memory.data(64, 16);

/** Counts the pairs of a signature from each list. Reorders the shorter, and uses memory from `free` on. */
export function countDisjointPairs(a: usize, aEnd: usize, b: usize, bEnd: usize, free: usize): u64 {
  // A table entry costs more to prepare than a probe.
  return aEnd - a <= bEnd - b ? sieve(a, aEnd, b, bEnd, free) : sieve(b, bEnd, a, aEnd, free);
}

function sieve(table: usize, tableEnd: usize, probes: usize, probesEnd: usize, free: usize): u64 {
  if (probes === probesEnd) return 0;
  reserve(free + probesEnd - probes);
  let pairs: u64 = 0;
  while (tableEnd - table > BLOCK_BYTES) {
    const diagonal = busiestDiagonal(table, tableEnd, probes, probesEnd);
    if (diagonal === 0) break;
    const holdersEnd = withoutWaste(table, moveHoldersFirst(table, tableEnd, diagonal), tableEnd);
    if (holdersEnd === table) break;
    const avoidersEnd = copyAvoiders(probes, probesEnd, diagonal, free);
    pairs += sieve(table, holdersEnd, free, avoidersEnd, avoidersEnd);
    table = holdersEnd;
  }
  for (; table < tableEnd; table += BLOCK_BYTES) {
    pairs += matchBlock(table, min(table + BLOCK_BYTES, tableEnd), probes, probesEnd);
  }
  return pairs;
}

/** The bit that seems to rule out the most pairs, or 0 if none rules out any. */
function busiestDiagonal(table: usize, tableEnd: usize, probes: usize, probesEnd: usize): u64 {
  vote(table, tableEnd, TABLE_VOTES);
  vote(probes, probesEnd, PROBE_VOTES);
  // The score sits above the six bits of its index, so that `max` finds both without a branch.
  let best = 0;
  for (let index = 0; index < 64; index++) {
    const clashes = i32(load<u8>(TABLE_VOTES + index)) * load<u8>(PROBE_VOTES + index);
    best = max(best, (clashes << 6) | index);
  }
  const byte = best & 7;
  const bitOfByte = (best >> 3) & 7;
  return best >> 6 === 0 ? 0 : u64(1) << (8 * byte + bitOfByte);
}

/** Counts, in byte `8 * i + j` of `votes`, the sampled signatures that have bit i of byte j. */
function vote(list: usize, listEnd: usize, votes: usize): void {
  const step = ((listEnd - list) / SIGNATURE_BYTES / SAMPLES + 1) * SIGNATURE_BYTES;
  const ones = i8x16.splat(1);
  let bits01 = i8x16.splat(0);
  let bits23 = bits01;
  let bits45 = bits01;
  let bits67 = bits01;
  for (let at = list; at < listEnd; at += step) {
    const signature = load<u64>(at);
    const both = i64x2(signature, signature >> 1);
    bits01 = i8x16.add(bits01, v128.and(both, ones));
    bits23 = i8x16.add(bits23, v128.and(i64x2.shr_u(both, 2), ones));
    bits45 = i8x16.add(bits45, v128.and(i64x2.shr_u(both, 4), ones));
    bits67 = i8x16.add(bits67, v128.and(i64x2.shr_u(both, 6), ones));
  }
  v128.store(votes, bits01);
  v128.store(votes, bits23, 16);
  v128.store(votes, bits45, 32);
  v128.store(votes, bits67, 48);
}

/** Partitions the list in place without a branch, and returns where the holders of the diagonal end. */
function moveHoldersFirst(list: usize, listEnd: usize, diagonal: u64): usize {
  let holdersEnd = list;
  for (let at = list; at < listEnd; at += SIGNATURE_BYTES) {
    const signature = load<u64>(at);
    store<u64>(at, load<u64>(holdersEnd));
    store<u64>(holdersEnd, signature);
    holdersEnd += usize((signature & diagonal) !== 0) * SIGNATURE_BYTES;
  }
  return holdersEnd;
}

/** A short block costs as much as a full one, so a cut that would add a block moves back to a block's edge. */
// @inline
function withoutWaste(table: usize, cut: usize, tableEnd: usize): usize {
  const addsBlock = blocksIn(cut - table) + blocksIn(tableEnd - cut) > blocksIn(tableEnd - table);
  return addsBlock ? cut - ((cut - table) % BLOCK_BYTES) : cut;
}

// @inline
function blocksIn(bytes: usize): usize {
  return (bytes + BLOCK_BYTES - 1) / BLOCK_BYTES;
}

function copyAvoiders(list: usize, listEnd: usize, diagonal: u64, out: usize): usize {
  let at = list;
  // V8 checks for interrupts on every turn of a loop, which would cost as much as one signature does.
  for (; at + 4 * SIGNATURE_BYTES <= listEnd; at += 4 * SIGNATURE_BYTES) {
    out = keepAvoider(load<u64>(at), diagonal, out);
    out = keepAvoider(load<u64>(at, 8), diagonal, out);
    out = keepAvoider(load<u64>(at, 16), diagonal, out);
    out = keepAvoider(load<u64>(at, 24), diagonal, out);
  }
  for (; at < listEnd; at += SIGNATURE_BYTES) out = keepAvoider(load<u64>(at), diagonal, out);
  return out;
}

// @inline
function keepAvoider(signature: u64, diagonal: u64, out: usize): usize {
  store<u64>(out, signature);
  return out + usize((signature & diagonal) === 0) * SIGNATURE_BYTES;
}
