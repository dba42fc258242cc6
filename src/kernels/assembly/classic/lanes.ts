/**
 * Solves eight easy puzzles at once, by naked singles alone. Here a vector is one cell or one house of eight
 * different puzzles, with a 16-bit lane for each:
 *
 *     lane          7        ...        1             0          a cell:   the bit of its digit, or 0 while it is blank
 *              | puzzle 7 |  ...  | puzzle 1 | puzzle 0 |        a house:  the bits of the digits that it lacks
 *
 * A digit is placed only where its three houses lack it and it is the only such digit, so a grid that fills up is the
 * one solution. Puzzles that need more, or are broken, are left to the search.
 */
import { DIGITS } from './fields';
import { LANE_CELLS, readLanes, writeLanes } from './lanes-text';

const HOUSES = memory.data(27 * 16, 16);

/** A visit to a cell is four 16-bit offsets: its own, and those of its row, its column and its box. */
const VISIT_BYTES: usize = 8;
const ALL_VISITS = memory.data(81 * 8, 8);
const OPEN_VISITS = memory.data(81 * 8, 8);
const VISITS_BYTES: usize = 81 * VISIT_BYTES;

let isPlanned = false;

/** Each nine visits in a row share no house, so that none has to wait for the one before. */
function planVisits(): void {
  for (let visit: usize = 0; visit < 81; visit++) {
    const row = visit % 9;
    const column = (visit / 9 + 3 * (row % 3) + row / 3) % 9;
    const at = ALL_VISITS + visit * VISIT_BYTES;
    store<u16>(at, 16 * (9 * row + column));
    store<u16>(at, 16 * row, 2);
    store<u16>(at, 16 * (9 + column), 4);
    store<u16>(at, 16 * (18 + 3 * (row / 3) + column / 3), 6);
  }
  isPlanned = true;
}

/** Returns a bit for each of the eight puzzles that it has solved. The lines of the others hold nothing of use. */
export function solveEight(puzzles: usize, stride: usize, solutions: usize): u32 {
  if (!isPlanned) planVisits();
  readLanes(puzzles, stride);
  for (let line: usize = 0; line < 9; line++) {
    const box: usize = (line / 3) * 27 + (line % 3) * 3;
    v128.store(16 * line, lacking(9 * line, 1, 3), HOUSES);
    v128.store(16 * line, lacking(line, 9, 27), HOUSES + 9 * 16);
    v128.store(16 * line, lacking(box, 1, 9), HOUSES + 18 * 16);
  }
  let end = sweep(ALL_VISITS, ALL_VISITS + VISITS_BYTES);
  let lackedBefore = i16x8.splat(-1);
  let lacked = sumOfRows();
  while (end !== OPEN_VISITS && v128.any_true(v128.xor(lacked, lackedBefore))) {
    end = sweep(OPEN_VISITS, end);
    lackedBefore = lacked;
    lacked = sumOfRows();
  }
  // Nine cells that leave their house no digit lacking are all different, so this also shows that no clues clash.
  for (let house: usize = 9; house < 27; house++) lacked = v128.or(lacked, v128.load(16 * house, HOUSES));
  const solved = i16x8.bitmask(i16x8.eq(lacked, i16x8.splat(0)));
  if (solved !== 0) writeLanes(solutions);
  return solved;
}

/** The digits that are in none of three triads. */
// @inline
function lacking(first: usize, toNextCell: usize, toNextTriad: usize): v128 {
  const present = v128.or(
    v128.or(inTriad(first, toNextCell), inTriad(first + toNextTriad, toNextCell)),
    inTriad(first + 2 * toNextTriad, toNextCell),
  );
  return v128.xor(present, i16x8.splat(i16(DIGITS)));
}

// @inline
function inTriad(first: usize, step: usize): v128 {
  const two = v128.or(v128.load(16 * first, LANE_CELLS), v128.load(16 * (first + step), LANE_CELLS));
  return v128.or(two, v128.load(16 * (first + 2 * step), LANE_CELLS));
}

/** Falls with every digit that is placed, and is 0 when no row lacks any. */
// @inline
function sumOfRows(): v128 {
  let sum = v128.load(HOUSES);
  for (let row: usize = 1; row < 9; row++) sum = i16x8.add(sum, v128.load(16 * row, HOUSES));
  return sum;
}

/** Places the naked singles of some cells. Lists those that some lane still has open, and returns where they end. */
function sweep(visits: usize, visitsEnd: usize): usize {
  const zero = i16x8.splat(0);
  const minusOne = i16x8.splat(-1);
  let out: usize = OPEN_VISITS;
  for (let visit = visits; visit < visitsEnd; visit += VISIT_BYTES) {
    const cell = usize(load<u16>(visit));
    const row = usize(load<u16>(visit, 2));
    const column = usize(load<u16>(visit, 4));
    const box = usize(load<u16>(visit, 6));
    const inRow = v128.load(row, HOUSES);
    const inColumn = v128.load(column, HOUSES);
    const inBox = v128.load(box, HOUSES);
    const digit = v128.load(cell, LANE_CELLS);

    const candidates = v128.and(v128.and(inRow, inColumn), inBox);
    const others = v128.and(candidates, i16x8.add(candidates, minusOne));
    const single = v128.and(candidates, i16x8.eq(v128.or(others, digit), zero));
    const filled = v128.or(digit, single);
    v128.store(row, v128.xor(inRow, single), HOUSES);
    v128.store(column, v128.xor(inColumn, single), HOUSES);
    v128.store(box, v128.xor(inBox, single), HOUSES);
    v128.store(cell, filled, LANE_CELLS);

    store<u64>(out, load<u64>(visit));
    out += usize(!i16x8.all_true(filled)) * VISIT_BYTES;
  }
  return out;
}
