/** The puzzle at hand, as 18 rows: its own nine, and then the nine of its transpose. */

export const CELLS = 81;
export const SIDE = 9;
export const OWN_ROWS = 0o000777;
export const TRANSPOSED_ROWS = 0o777000;

/** A vector for each row, whose byte `c` is the digit in column `c`, or 0. */
const ROWS = memory.data(2 * SIDE * 16, 16);

/** For each cell, a bit for its row, one for its column 9 higher, and one for its box 18 higher. */
const HOUSES_OF_CELL = memory.data(CELLS * 4, 4);
for (let cell = 0; cell < CELLS; cell++) {
  const row = cell / SIDE;
  const column = cell % SIDE;
  const box = (row / 3) * 3 + column / 3;
  store<i32>(HOUSES_OF_CELL + cell * 4, (1 << row) | (1 << (SIDE + column)) | (1 << (2 * SIDE + box)));
}

/** For each digit, the houses in which it was met, in the same bits. */
const HOUSES_OF_DIGIT = memory.data(48, 16);

/** A bit for each of the 18 rows that has no clue. */
export let emptyRows = 0;
export let isFull = false;

// @inline
export function rowAt(row: i32): v128 {
  return v128.load(row << 4, ROWS);
}

// @inline
export function digitAt(row: i32, column: i32): i32 {
  return load<u8>((row << 4) + column, ROWS);
}

/** A bit for each of 16 cells that holds a clue. The low four bits of a blank are 0, or 14 for a dot. */
// @inline
function cluesAt(text: usize): u64 {
  const digits = v128.and(v128.load(text), i8x16.splat(15));
  return u64(i8x16.bitmask(i8x16.lt_u(i8x16.sub(digits, i8x16.splat(1)), i8x16.splat(i8(SIDE)))));
}

/** Reads 81 cells, as characters or as numbers. Returns false if a digit repeats in a house. */
export function readGrid(text: usize): bool {
  for (let at = 0; at < 2 * SIDE * 16; at += 48) clearThreeVectors(ROWS + at);
  clearThreeVectors(HOUSES_OF_DIGIT);
  const first =
    cluesAt(text) | (cluesAt(text + 16) << 16) | (cluesAt(text + 32) << 32) | (cluesAt(text + 48) << 48);
  const last = cluesAt(text + 64) | (cluesAt(text + 65) << 1);
  isFull = popcnt(first) + popcnt(last) === CELLS;
  emptyRows = OWN_ROWS | TRANSPOSED_ROWS;
  return (placeClues(text, 0, first) | placeClues(text, 64, last)) === 0;
}

// @inline
function clearThreeVectors(address: usize): void {
  const zero = i8x16.splat(0);
  v128.store(address, zero);
  v128.store(address, zero, 16);
  v128.store(address, zero, 32);
}

/** Takes a bit for each clue from `firstCell` on. Returns the houses in which they clash. */
// @inline
function placeClues(text: usize, firstCell: i32, clues: u64): i32 {
  let clashes = 0;
  let occupied = 0;
  for (let rest = clues; rest !== 0; rest &= rest - 1) {
    const cell = firstCell + i32(ctz(rest));
    const digit = i32(load<u8>(text + cell)) & 15;
    const houses = load<i32>(cell << 2, HOUSES_OF_CELL);
    const met = load<i32>(digit << 2, HOUSES_OF_DIGIT);
    store<i32>(digit << 2, met | houses, HOUSES_OF_DIGIT);
    clashes |= met & houses;
    occupied |= houses;
    const row = ctz(houses);
    const column = ctz(houses >> SIDE);
    store<u8>((row << 4) + column, digit, ROWS);
    store<u8>(((SIDE + column) << 4) + row, digit, ROWS);
  }
  emptyRows &= ~occupied;
  return clashes;
}
