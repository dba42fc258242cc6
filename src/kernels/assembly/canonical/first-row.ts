/** The candidates for the first row. It has no labels to compare, so only the places of its clues count. */
import {
  addOrders,
  CANDIDATE_BYTES,
  Candidate,
  FIRST_CANDIDATE,
  NO_COLUMN,
  noLabels,
  reserve,
} from './candidates';
import { digitAt, OWN_ROWS, rowAt, SIDE, TRANSPOSED_ROWS } from './grid';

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

const COLUMN_OF_DIGIT = memory.data(16);

/**
 * In a full grid, all 18 rows tie in all 1,296 orders. But of three digits in a stack of the second row, two lie in
 * one stack of the first, so the second row can be made to start with 456, or failing that with 457. This makes only
 * the candidates for which it does, without their labels, and returns their end.
 */
export function startFullGrid(): usize {
  let end = FIRST_CANDIDATE;
  let has456 = false;
  for (let row = 0; row < 2 * SIDE; row++) {
    for (let column = 0; column < SIDE; column++) store<u8>(digitAt(row, column), column, COLUMN_OF_DIGIT);
    const remaining = (row < SIDE ? OWN_ROWS : TRANSPOSED_ROWS) ^ (1 << row);
    for (let below = nextOfThree(row); below !== row; below = nextOfThree(below)) {
      for (let first = 0; first < SIDE; first++) {
        const fourth = columnAbove(below, first);
        for (let second = nextOfThree(first); second !== first; second = nextOfThree(second)) {
          const fifth = columnAbove(below, second);
          if (fourth / 3 !== fifth / 3) continue;
          const other = columnAbove(below, lastOfThree(first, second));
          const is456 = other / 3 === fifth / 3;
          if (has456 && !is456) continue;
          if (is456 && !has456) end = FIRST_CANDIDATE;
          has456 = is456;
          const seventh = is456 ? 3 * (3 - first / 3 - fourth / 3) : other;
          reserve(end + CANDIDATE_BYTES);
          Candidate.at(end).set(orderFrom(first, second, fourth, fifth, seventh), noLabels(), remaining, row);
          end += CANDIDATE_BYTES;
        }
      }
    }
  }
  return addOrders(FIRST_CANDIDATE, end, 0, has456 ? 3 : 2, 1);
}

/** The column in which the first row has the digit of this cell. */
// @inline
function columnAbove(row: i32, column: i32): i32 {
  return load<u8>(digitAt(row, column), COLUMN_OF_DIGIT);
}

/** The next row of a band, or column of a stack, in a circle. */
// @inline
function nextOfThree(line: i32): i32 {
  return line % 3 === 2 ? line - 2 : line + 1;
}

// @inline
function lastOfThree(first: i32, second: i32): i32 {
  return (first / 3) * 9 + 3 - first - second;
}

/** An order that has these columns in these places. */
function orderFrom(first: i32, second: i32, fourth: i32, fifth: i32, seventh: i32): v128 {
  let order = i8x16.splat(NO_COLUMN);
  order = i32x4.replace_lane(order, 0, stackFrom(seventh, nextOfThree(seventh)));
  order = i32x4.replace_lane(order, 1, stackFrom(fourth, fifth));
  return i32x4.replace_lane(order, 2, stackFrom(first, second));
}

// @inline
function stackFrom(first: i32, second: i32): i32 {
  return (i32(NO_COLUMN) << 24) | (first << 16) | (second << 8) | lastOfThree(first, second);
}
