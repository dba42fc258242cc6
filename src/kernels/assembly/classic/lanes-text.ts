/** Between eight lines of text and the 81 vectors of `lanes.ts`: a transposition, sixteen cells at a time. */

export const LANE_CELLS = memory.data(81 * 16, 16);

const LINE_BYTES: usize = 82;
const NEWLINE = 0x0a;

/** Eight vectors: either sixteen cells of each puzzle, or two cells of all the puzzles. */
const TILE = memory.data(8 * 16, 16);

/** Five tiles cover 80 cells, and a sixth that overlaps them covers the last. */
// @inline
function firstCellOf(tile: usize): usize {
  return min<usize>(16 * tile, 81 - 16);
}

/** Reads eight puzzles of 81 characters, each `1` to `9`, or `.` or `0` for a blank. */
export function readLanes(text: usize, stride: usize): void {
  // By the low four bits of a character: the bit of a digit, in two bytes.
  const lowBytes = i8x16(0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0);
  const highBytes = i8x16(0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0);
  for (let tile: usize = 0; tile < 6; tile++) {
    const first = firstCellOf(tile);
    interleave(text + first, stride, 3, TILE, 16);
    for (let pair: usize = tile < 5 ? 0 : 7; pair < 8; pair++) {
      const digits = v128.and(v128.load(16 * pair, TILE), i8x16.splat(15));
      const low = i8x16.swizzle(lowBytes, digits);
      const high = i8x16.swizzle(highBytes, digits);
      v128.store(16 * first + 32 * pair, zipLow(low, high), LANE_CELLS);
      v128.store(16 * first + 32 * pair, zipHigh(low, high), LANE_CELLS + 16);
    }
  }
}

/** Writes eight lines of 81 digits and a newline. */
export function writeLanes(lines: usize): void {
  // By each half of a digit's bit, narrowed to a byte, in which the bit of 9 becomes 255.
  const byLowHalf = i8x16(0, 0x31, 0x32, 0, 0x33, 0, 0, 0, 0x34, 0, 0, 0, 0, 0, 0, 0x39);
  const byHighHalf = i8x16(0, 0x35, 0x36, 0, 0x37, 0, 0, 0, 0x38, 0, 0, 0, 0, 0, 0, 0x39);
  for (let tile: usize = 0; tile < 6; tile++) {
    const first = firstCellOf(tile);
    for (let pair: usize = 0; pair < 8; pair++) {
      const at = first * 16 + pair * 32;
      const bits = i8x16.narrow_i16x8_u(v128.load(at, LANE_CELLS), v128.load(at, LANE_CELLS + 16));
      const low = i8x16.swizzle(byLowHalf, v128.and(bits, i8x16.splat(15)));
      const high = i8x16.swizzle(byHighHalf, v128.and(i16x8.shr_u(bits, 4), i8x16.splat(15)));
      v128.store(16 * pair, v128.or(low, high), TILE);
    }
    interleave(TILE, 16, 4, lines + first, LINE_BYTES);
  }
  for (let line: usize = 0; line < 8; line++) store<u8>(lines + line * LINE_BYTES, NEWLINE, 81);
}

/**
 * Shuffles the 128 bytes of eight vectors like cards, three or four times. Each time rotates the seven bits of a byte's
 * place by one, so three times turn (puzzle, cell) into (cell, puzzle), and four times turn it back.
 */
// @inline
function interleave(from: usize, fromStride: usize, times: i32, to: usize, toStride: usize): void {
  let a = v128.load(from);
  let b = v128.load(from + fromStride);
  let c = v128.load(from + 2 * fromStride);
  let d = v128.load(from + 3 * fromStride);
  let e = v128.load(from + 4 * fromStride);
  let f = v128.load(from + 5 * fromStride);
  let g = v128.load(from + 6 * fromStride);
  let h = v128.load(from + 7 * fromStride);
  for (let left = times; left > 0; left--) {
    const oldB = b;
    const oldC = c;
    const oldD = d;
    const oldF = f;
    b = zipHigh(a, e);
    a = zipLow(a, e);
    c = zipLow(oldB, oldF);
    d = zipHigh(oldB, oldF);
    e = zipLow(oldC, g);
    f = zipHigh(oldC, g);
    g = zipLow(oldD, h);
    h = zipHigh(oldD, h);
  }
  v128.store(to, a);
  v128.store(to + toStride, b);
  v128.store(to + 2 * toStride, c);
  v128.store(to + 3 * toStride, d);
  v128.store(to + 4 * toStride, e);
  v128.store(to + 5 * toStride, f);
  v128.store(to + 6 * toStride, g);
  v128.store(to + 7 * toStride, h);
}

// @inline
function zipLow(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

// @inline
function zipHigh(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}
