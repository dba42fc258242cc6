/**
 * 256 signatures, seen as 64 rows of four, are four square bit matrices side by side. Transposed, row d is a
 * 256-bit set of the signatures that hold diagonal d: bit i of its word w stands for signature 4 i + w.
 */
import { SIGNATURE_BYTES } from './squares';

export const BLOCK_BYTES: usize = 256 * SIGNATURE_BYTES;
export const ROW_BYTES: usize = 32;
/** The bit that no signature has, and that therefore marks the filling of a short block. */
export const FILLER_BIT: usize = 63;

export const MATRIX = memory.data(64 * 32, 64);

/** Transposes up to 256 signatures into `MATRIX`, by swapping ever smaller corners. */
export function transposeBlock(block: usize, blockEnd: usize): void {
  memory.copy(MATRIX, block, blockEnd - block);
  memory.fill(MATRIX + blockEnd - block, 0xff, BLOCK_BYTES - (blockEnd - block));
  let lowBits: u64 = 0x00000000ffffffff;
  for (let width: usize = 32; width > 0; width >>= 1, lowBits ^= lowBits << width) {
    const mask = i64x2.splat(lowBits);
    for (let row: usize = 0; row < 64; row = (row + width + 1) & ~width) {
      const upper = MATRIX + row * ROW_BYTES;
      const lower = upper + width * ROW_BYTES;
      swapCorners(upper, lower, mask, i32(width));
      swapCorners(upper + 16, lower + 16, mask, i32(width));
    }
  }
}

// @inline
function swapCorners(upperAt: usize, lowerAt: usize, mask: v128, width: i32): void {
  const upper = v128.load(upperAt);
  const lower = v128.load(lowerAt);
  const difference = v128.and(v128.xor(i64x2.shr_u(upper, width), lower), mask);
  v128.store(upperAt, v128.xor(upper, i64x2.shl(difference, width)));
  v128.store(lowerAt, v128.xor(lower, difference));
}
