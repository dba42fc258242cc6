/**
 * Matches probes against a block of 256 signatures at once.
 *
 * Each byte of a signature is a *chunk*. For every value of every chunk, a 256-bit lookup row says which signatures
 * of the block avoid all of those diagonals. A probe then costs one lookup a chunk: what survives the AND of its
 * rows is disjoint from it.
 */
import { SIGNATURE_BYTES, usedBits } from './squares';
import { FILLER_BIT, MATRIX, ROW_BYTES, transposeBlock } from './transpose';

const CHUNK_BYTES: usize = 256 * ROW_BYTES;

const LOOKUP = memory.data(8 * 256 * 32, 64);

/** The pairs of a signature from the block and a probe that share no bit. */
export function matchBlock(block: usize, blockEnd: usize, probes: usize, probesEnd: usize): u64 {
  transposeBlock(block, blockEnd);
  const used = 8 - i32(clz(usedBits) >> 3);
  const chunks = used > 6 ? 8 : max(used, 4);
  for (let chunk = 0; chunk < chunks; chunk++) fillLookup(chunk);
  return matchProbes(probes, probesEnd, chunks);
}

/** Each further bit doubles the rows: the new ones are the old ones without the signatures that hold the bit. */
function fillLookup(chunk: usize): void {
  const first = LOOKUP + chunk * CHUNK_BYTES;
  v128.store(first, v128.not(v128.load(MATRIX + FILLER_BIT * ROW_BYTES)));
  v128.store(first, v128.not(v128.load(MATRIX + FILLER_BIT * ROW_BYTES, 16)), 16);
  const bits = popcnt(u32(usedBits >> (8 * chunk)) & 0xff);
  for (let bit: u32 = 0; bit < bits; bit++) {
    const holders = MATRIX + (chunk * 8 + bit) * ROW_BYTES;
    const low = v128.not(v128.load(holders));
    const high = v128.not(v128.load(holders, 16));
    const filled = ROW_BYTES << bit;
    for (let row = first; row < first + filled; row += ROW_BYTES) {
      v128.store(row + filled, v128.and(v128.load(row), low));
      v128.store(row + filled, v128.and(v128.load(row, 16), high), 16);
    }
  }
}

function matchProbes(probes: usize, probesEnd: usize, chunks: i32): u64 {
  let pairs: u64 = 0;
  let probe = probes;
  // V8 checks for interrupts on every turn of a loop, so each turn takes two.
  for (; probe + SIGNATURE_BYTES < probesEnd; probe += 2 * SIGNATURE_BYTES) {
    pairs += matchProbe(probe, chunks) + matchProbe(probe + SIGNATURE_BYTES, chunks);
  }
  return probe < probesEnd ? pairs + matchProbe(probe, chunks) : pairs;
}

/** Written out for each chunk, since a load's offset is free only if it is a constant. */
// @inline
function matchProbe(probe: usize, chunks: i32): u64 {
  let row = rowOf(load<u8>(probe, 0));
  let low = v128.load(row, LOOKUP);
  let high = v128.load(row, LOOKUP + 16);
  row = rowOf(load<u8>(probe, 1));
  low = v128.and(low, v128.load(row, LOOKUP + CHUNK_BYTES));
  high = v128.and(high, v128.load(row, LOOKUP + CHUNK_BYTES + 16));
  row = rowOf(load<u8>(probe, 2));
  low = v128.and(low, v128.load(row, LOOKUP + 2 * CHUNK_BYTES));
  high = v128.and(high, v128.load(row, LOOKUP + 2 * CHUNK_BYTES + 16));
  row = rowOf(load<u8>(probe, 3));
  low = v128.and(low, v128.load(row, LOOKUP + 3 * CHUNK_BYTES));
  high = v128.and(high, v128.load(row, LOOKUP + 3 * CHUNK_BYTES + 16));
  if (chunks > 4) {
    row = rowOf(load<u8>(probe, 4));
    low = v128.and(low, v128.load(row, LOOKUP + 4 * CHUNK_BYTES));
    high = v128.and(high, v128.load(row, LOOKUP + 4 * CHUNK_BYTES + 16));
  }
  if (chunks > 5) {
    row = rowOf(load<u8>(probe, 5));
    low = v128.and(low, v128.load(row, LOOKUP + 5 * CHUNK_BYTES));
    high = v128.and(high, v128.load(row, LOOKUP + 5 * CHUNK_BYTES + 16));
    if (chunks > 6) {
      row = rowOf(load<u8>(probe, 6));
      low = v128.and(low, v128.load(row, LOOKUP + 6 * CHUNK_BYTES));
      high = v128.and(high, v128.load(row, LOOKUP + 6 * CHUNK_BYTES + 16));
      row = rowOf(load<u8>(probe, 7));
      low = v128.and(low, v128.load(row, LOOKUP + 7 * CHUNK_BYTES));
      high = v128.and(high, v128.load(row, LOOKUP + 7 * CHUNK_BYTES + 16));
    }
  }
  // Survivors are sparse, so the two vectors can nearly always be counted as one.
  const both = v128.and(low, high);
  const either = countBits(v128.or(low, high));
  return v128.any_true(both) ? either + countBits(both) : either;
}

// @inline
function rowOf(value: u8): usize {
  return usize(value) * ROW_BYTES;
}

// @inline
function countBits(bits: v128): u64 {
  return popcnt(i64x2.extract_lane(bits, 0)) + popcnt(i64x2.extract_lane(bits, 1));
}
