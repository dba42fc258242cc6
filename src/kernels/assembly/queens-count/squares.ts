/**
 * The kernel knows no geometry. The caller gives each diagonal a bit, and each square is the set of its two
 * diagonals, or empty where no queen may stand. Any group of queens is the union of its squares:
 *
 *    bit 127                          64 63                            0
 *       | diagonals within one half     | diagonals through both halves |
 *
 * The low 64 bits are all that the other half needs to know: they are a half's *signature*. Bit 63 is never used.
 */
export const DIAGONALS_BYTES: usize = 16;
export const SIGNATURE_BYTES: usize = 8;

export const SQUARES = memory.data(32 * 32 * 16, 16);

// @inline
export function diagonalsAt(row: u32, column: u32): v128 {
  return v128.load(SQUARES + usize(row * 32 + column) * DIAGONALS_BYTES);
}

/** The bits that signatures may have. In each byte they are the lowest. */
export let usedBits: u64 = 0;

export function setUsedBits(bits: u64): void {
  usedBits = bits;
}
