/** The canonical form of classic puzzles: from lines of text to lines of text, and counts of automorphisms. */
import { CELLS, readGrid, SIDE } from './grid';
import { findLeast, RESULT } from './search';

const LINE_BYTES = CELLS + 1;
const NEWLINE = 0x0a;
const DOT: i8 = 0x2e;

export const BATCH_PUZZLES = 256;
export const BATCH_BYTES = 32768;
export const PUZZLES = memory.data(BATCH_BYTES, 16);
/** Rows are written as whole vectors, so there is room for one more. */
export const FORMS = memory.data(BATCH_PUZZLES * LINE_BYTES + 16, 16);
/** 0 for a puzzle whose clues clash, which gets no form. */
export const AUTOMORPHISMS = memory.data(BATCH_PUZZLES * 4, 16);

export function canonicalizeBatch(count: i32, stride: i32): void {
  for (let index = 0; index < count; index++) {
    const automorphisms = readGrid(PUZZLES + index * stride) ? findLeast() : 0;
    store<i32>(AUTOMORPHISMS + index * 4, automorphisms);
    writeLine(FORMS + index * LINE_BYTES);
  }
}

function writeLine(line: usize): void {
  const symbols = i8x16(DOT, 0x31, 0x32, 0x33, 0x34, 0x35, 0x36, 0x37, 0x38, 0x39, 0, 0, 0, 0, 0, 0);
  const readingOrder = i8x16(10, 9, 8, 6, 5, 4, 2, 1, 0, 3, 3, 3, 3, 3, 3, 3);
  for (let row = 0; row < SIDE; row++) {
    const labels = i16x8.shr_u(v128.load(RESULT + (row << 4)), 4);
    v128.store(line + row * SIDE, i8x16.swizzle(symbols, i8x16.swizzle(labels, readingOrder)));
  }
  store<u8>(line, NEWLINE, CELLS);
}
