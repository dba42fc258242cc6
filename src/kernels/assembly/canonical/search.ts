/**
 * Builds the least equivalent of a puzzle row by row, keeping every candidate that ties for the rows so far.
 *
 * Columns that are blank so far are left in any order, and sorted as the rows that tell them apart arrive. Since all
 * candidates give the same rows, those columns are in the same places for all of them: at the left of their stacks,
 * with any wholly blank stacks at the left of the grid. Only digits that are met for the first time tie in a way
 * that matters later, and only for those does a candidate become several.
 */
import {
  addOrders,
  CANDIDATE_BYTES,
  Candidate,
  FIRST_CANDIDATE,
  naturalOrder,
  noLabels,
  reserve,
  UNLABELLED,
} from './candidates';
import { leastRows } from './first-row';
import { startFullGrid } from './full-grid';
import { digitAt, emptyRows, isFull, OWN_ROWS, rowAt, SIDE, TRANSPOSED_ROWS } from './grid';
import { keyOf, sortColumnPairs, sortFirstTwoStacks, sortLastTwoStacks } from './sorting';

/** A vector of labels for each row of the result. */
export const RESULT = memory.data(SIDE * 16, 16);

/** In a set of the bytes of a row, the last column of each stack. If that is blank, the whole stack is. */
const LAST_COLUMNS = 0x111;

const FACTORIALS = memory.data<u8>([1, 1, 2, 6]);
const BAND_OF_ROW = memory.data((2 * SIDE) << 2, 4);
for (let row = 0; row < 2 * SIDE; row++) store<i32>(BAND_OF_ROW + (row << 2), 7 << (row - (row % 3)));

let start: usize = 0;
let end: usize = 0;
let nextLabel = 0;

/** Writes `RESULT` for the grid that was read last. Returns the number of symmetries that give it. */
export function findLeast(): i32 {
  let blank = i32x4(0xffffff, 0xffffff, 0xffffff, 0);
  let blankRows = 0;
  start = FIRST_CANDIDATE;
  nextLabel = 1;
  for (let level = 0; level < SIDE; level++) {
    let labels: v128;
    if (level === 0 && isFull) {
      end = startFullGrid();
      labels = v128.and(blank, i8x16.splat(UNLABELLED));
    } else {
      labels = keepLeast(level, level === 0 ? startPuzzle() : -1, blank);
      addTies(labels, blank);
    }
    labelNewDigits(labels, RESULT + (level << 4));
    blank = v128.and(blank, i8x16.eq(labels, i8x16.splat(0)));
    blankRows |= i32(!v128.any_true(labels)) << level;
  }
  return i32((end - start) / CANDIDATE_BYTES) * blankOrders(blankRows, i8x16.bitmask(blank));
}

/** Starts with the puzzle and its transpose. Returns the rows that may come first. */
// @inline
function startPuzzle(): i32 {
  end = start + 2 * CANDIDATE_BYTES;
  reserve(end);
  Candidate.at(start).set(naturalOrder(), noLabels(), OWN_ROWS, 0);
  Candidate.at(start + CANDIDATE_BYTES).set(naturalOrder(), noLabels(), TRANSPOSED_ROWS, 0);
  return leastRows();
}

/** The rows that may follow. An empty row beats any other, and those of one band are all alike. */
// @inline
function nextRows(candidate: Candidate, level: i32): i32 {
  const startsBand = (0o111 >> level) & 1;
  const rows = candidate.remaining & (load<i32>(candidate.row << 2, BAND_OF_ROW) | -startsBand);
  const empty = rows & emptyRows;
  const repeats = ((empty << 1) & 0o666666) | ((empty << 2) & 0o444444);
  return select(empty & ~repeats, rows, empty !== 0);
}

/** Extends each candidate by each row that may follow, and keeps those that give the least. Returns its labels. */
// @inline
function keepLeast(level: i32, allowedRows: i32, blank: v128): v128 {
  const labelBits = i8x16.splat(i8(0xf0));
  const second = v128.and(blank, i32x4.splat(0xff00));
  const third = v128.and(blank, i32x4.splat(0x00ff));
  const notFirst = v128.not(i32x4.shl(second, 8));
  const notSecond = v128.not(i32x4.shl(third, 8));
  const blankStacks = popcnt(i8x16.bitmask(third));
  const oldEnd = end;
  reserve(oldEnd + usize(SIDE) * (oldEnd - start) + CANDIDATE_BYTES);
  let newEnd = oldEnd;
  let leastKey = u64.MAX_VALUE;
  let newStart = oldEnd;

  for (let at = start; at < oldEnd; at += CANDIDATE_BYTES) {
    const parent = Candidate.at(at);
    const order = parent.order;
    const labels = parent.labels;
    for (let rows = nextRows(parent, level) & allowedRows; rows !== 0; rows &= rows - 1) {
      const row = ctz(rows);
      let cells = v128.or(i8x16.swizzle(labels, i8x16.swizzle(rowAt(row), order)), order);
      cells = sortColumnPairs(cells, second, notFirst);
      cells = sortColumnPairs(cells, third, notSecond);
      cells = sortColumnPairs(cells, second, notFirst);
      if (blankStacks > 1) {
        cells = sortFirstTwoStacks(cells, labelBits);
        if (blankStacks > 2) cells = sortFirstTwoStacks(sortLastTwoStacks(cells, labelBits), labelBits);
      }
      // A branch here would be mispredicted often, so the child is always written, and then kept or overwritten.
      const key = keyOf(v128.and(cells, labelBits));
      Candidate.at(newEnd).set(v128.andnot(cells, labelBits), labels, parent.remaining ^ (1 << row), row);
      newStart = select(newEnd, newStart, key < leastKey);
      newEnd += CANDIDATE_BYTES & -i32(key <= leastKey);
      leastKey = min(key, leastKey);
    }
  }
  start = newStart;
  end = newEnd;
  const winner = Candidate.at(newStart);
  return i8x16.swizzle(winner.labels, i8x16.swizzle(rowAt(winner.row), winner.order));
}

/** New digits in columns that were blank, and like stacks of them, may stand in any order. */
// @inline
function addTies(labels: v128, blank: v128): void {
  const tied = i8x16.bitmask(v128.and(blank, i8x16.eq(labels, i8x16.splat(UNLABELLED))));
  if ((tied & (tied - 1)) === 0) return;
  for (let stacks = tied & (tied >> 1); stacks !== 0; ) {
    const first = ctz(stacks);
    const stack = 7 << (first & ~3);
    end = addOrders(start, end, first, popcnt(tied & stack), 1);
    stacks &= ~stack;
  }
  // Bit 0 compares the last stack with the middle one, and bit 1 the middle one with the first.
  const wasBlank = i32x4.bitmask(i32x4.shl(blank, 24));
  const isEmpty = i32x4.bitmask(i32x4.eq(labels, i32x4.splat(0)));
  const likeNext = i32x4.bitmask(i32x4.eq(labels, i32x4.shuffle(labels, labels, 1, 2, 3, 3)));
  const alike = likeNext & wasBlank & ~isEmpty;
  if (alike !== 0) end = addOrders(start, end, 4 * ctz(alike), popcnt(alike) + 1, 4);
}

/** Labels the new digits of the latest row from left to right, in every candidate and in the result. */
// @inline
function labelNewDigits(labels: v128, result: usize): void {
  v128.store(result, labels);
  let places = i8x16.bitmask(i8x16.eq(labels, i8x16.splat(UNLABELLED)));
  while (places !== 0) {
    const place = 31 - clz(places);
    const label = nextLabel++ << 4;
    places ^= 1 << place;
    store<u8>(result + place, label);
    for (let at = start; at < end; at += CANDIDATE_BYTES) {
      const column = load<u8>(at + place, offsetof<Candidate>('order'));
      store<u8>(at + digitAt(Candidate.at(at).row, column), label, offsetof<Candidate>('labels'));
    }
  }
}

/** The symmetries that each candidate stands for: the orders of blank rows in bands, of columns, and of stacks. */
// @inline
function blankOrders(blankRows: i32, blankColumns: i32): i32 {
  let orders = ordersOf(blankColumns & LAST_COLUMNS);
  for (let third = 0; third < 3; third++) {
    orders *= ordersOf((blankRows >> (3 * third)) & 7) * ordersOf((blankColumns >> (4 * third)) & 7);
  }
  return orders;
}

// @inline
function ordersOf(set: i32): i32 {
  return load<u8>(popcnt(set), FACTORIALS);
}
