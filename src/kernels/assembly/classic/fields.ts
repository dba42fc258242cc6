/**
 * Every vector in this kernel holds a set of digits for each of the nine boxes: a lane for each band, and in
 * the lane a field for each stack. So one instruction treats nine digits in nine boxes.
 *
 *     bit      29     20 19     10 9       0
 *     lane 0   |  box 2 |  box 1  |  box 0 |        a field:   G 9 8 7 6 5 4 3 2 1
 *     lane 1   |  box 5 |  box 4  |  box 3 |
 *     lane 2   |  box 8 |  box 7  |  box 6 |        The guard G is 0 at rest. It catches a carry,
 *     lane 3   always 0                             which keeps sums from spilling into the next field.
 */
export const FIELD_BITS = 10;
export const GUARD_BIT = 9;
export const DIGITS = 0x1ff;
export const EACH_FIELD = 1 | (1 << FIELD_BITS) | (1 << (2 * FIELD_BITS));

const LANE_DIGITS = DIGITS * EACH_FIELD;
const LANE_GUARDS = EACH_FIELD << GUARD_BIT;

// @inline
export function allDigits(): v128 {
  return i32x4(LANE_DIGITS, LANE_DIGITS, LANE_DIGITS, 0);
}

// @inline
function allGuards(): v128 {
  return i32x4(LANE_GUARDS, LANE_GUARDS, LANE_GUARDS, 0);
}

// @inline
export function differ(a: v128, b: v128): bool {
  return v128.any_true(v128.xor(a, b));
}

// @inline
export function inAny(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.or(a, b), c);
}

// @inline
export function inAll(a: v128, b: v128, c: v128): v128 {
  return v128.and(v128.and(a, b), c);
}

// @inline
export function inSeveral(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.or(a, b), c));
}

/** Adding 511 takes one from a field and sets its guard, unless the field is empty. */
// @inline
export function decrement(sets: v128): v128 {
  return i32x4.add(sets, allDigits());
}

// @inline
export function withoutLowest(sets: v128): v128 {
  return v128.and(sets, decrement(sets));
}

/** Is any guard clear? After `decrement`, that tells of an empty field. */
// @inline
export function lacksGuard(sets: v128): bool {
  return v128.any_true(v128.andnot(allGuards(), sets));
}

/** The guard of each field that is not empty. */
// @inline
export function flagAny(sets: v128): v128 {
  return v128.and(decrement(sets), allGuards());
}

/** All nine digits in each field that is not empty. */
// @inline
export function whereAny(sets: v128): v128 {
  const flags = flagAny(sets);
  return i32x4.sub(flags, i32x4.shr_u(flags, GUARD_BIT));
}

/** The fields that hold just one digit; the others are emptied. */
// @inline
export function singles(sets: v128): v128 {
  return v128.andnot(sets, whereAny(withoutLowest(sets)));
}

/** Gives each box the set of its neighbour to the right, wrapping round. Bits 30 and 31 are left undefined. */
// @inline
export function fromNextStack(sets: v128): v128 {
  return v128.or(i32x4.shr_u(sets, FIELD_BITS), i32x4.shl(sets, 2 * FIELD_BITS));
}

/** Gives each box the set of its neighbour below, wrapping round. */
// @inline
export function fromNextBand(sets: v128): v128 {
  return i32x4.shuffle(sets, sets, 1, 2, 0, 3);
}
