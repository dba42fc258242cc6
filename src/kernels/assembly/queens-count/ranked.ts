/**
 * Counts a case so that it also stands for solutions that are mirrored in a long diagonal.
 *
 * Each half has a *rank*, which depends on the rows that its left quarter takes; so a solution has a pair of ranks.
 * The case has a pair too, `high` and `low`, from its columns, and the mirror swaps the two pairs. Solutions whose
 * pair, sorted, is less than the case's count twice; those whose pair is equal count once; the rest not at all.
 */
import { Half } from './half';
import { countDisjointPairs } from './sieve';
import { SIGNATURE_BYTES } from './squares';

/** A half's signatures in the order of their ranks. Where the two ranks are equal, the middle parts are empty. */
class RankedList {
  start: usize = 0;
  atLow: usize = 0;
  aboveLow: usize = 0;
  atHigh: usize = 0;
  end: usize = 0;

  fill(half: Half, high: u32, low: u32, start: usize): void {
    this.start = start;
    this.atLow = half.list(0, low, start);
    this.aboveLow = half.list(low, min(low + 1, high), this.atLow);
    this.atHigh = half.list(low + 1, high, this.aboveLow);
    this.end = half.list(high, high + 1, this.atHigh);
  }
}

const tops = new RankedList();
const bottoms = new RankedList();

/** `topIsHigh` and `bottomIsHigh` are two bits of a signature that no diagonal has. */
export function countRanked(
  top: Half,
  bottom: Half,
  high: u32,
  low: u32,
  topIsHigh: u64,
  bottomIsHigh: u64,
  free: usize,
): u64 {
  tops.fill(top, high, low, free);
  bottoms.fill(bottom, high, low, tops.end);
  const end = bottoms.end;
  const equal =
    high === low
      ? countDisjointPairs(tops.atHigh, tops.end, bottoms.atHigh, end, end)
      : countDisjointPairs(tops.atHigh, tops.end, bottoms.atLow, bottoms.aboveLow, end) +
        countDisjointPairs(tops.atLow, tops.aboveLow, bottoms.atHigh, end, end);

  // A half of the high rank may only meet one below the low rank, so it is made to clash with the others.
  mark(tops.atHigh, tops.end, topIsHigh);
  mark(bottoms.atLow, end, topIsHigh);
  mark(bottoms.atHigh, end, bottomIsHigh);
  mark(tops.atLow, tops.end, bottomIsHigh);
  return 2 * countDisjointPairs(tops.start, tops.end, bottoms.start, end, end) + equal;
}

function mark(list: usize, listEnd: usize, bit: u64): void {
  for (let at = list; at < listEnd; at += SIGNATURE_BYTES) store<u64>(at, load<u64>(at) | bit);
}
