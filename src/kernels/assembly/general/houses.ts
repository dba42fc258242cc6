/** A house holds every digit, so a digit with one place left in it goes there: a hidden single. */
import { addCause } from './causes';
import { Constraint } from './constraint';
import { propagateOverlaps } from './overlaps';
import { allDigits, domains, isSingle, Reason, restrict } from './trail';

// @inline
export function propagateHouse(house: Constraint): void {
  const cells = house.variables;
  let once: u32 = 0;
  let twice: u32 = 0;
  let placed: u32 = 0;
  for (let at = 0, length = house.length; at < length; at++) {
    const digits = domains[cells[at]];
    twice |= once & digits;
    once |= digits;
    placed |= select<u32>(digits, 0, isSingle(digits));
  }
  // The digits that are not placed, and have one place or none.
  const cornered = allDigits() & ~(twice | placed);
  if (cornered === 0) {
    propagateOverlaps(house, twice & ~placed);
    return;
  }
  for (let rest = cornered; rest !== 0; rest &= rest - 1) {
    const digit = ctz(rest);
    // A digit with no place at all is forced on the last cell, which raises the conflict.
    let at = 0;
    while (at < house.length - 1 && (domains[cells[at]] & (1 << digit)) === 0) at++;
    restrict(cells[at], 1 << digit, Reason.HiddenSingle, house.address, digit);
  }
}

export function explainHiddenSingle(house: Constraint, cell: i32, digit: i32): void {
  for (let at = 0; at < house.length; at++) {
    if (house.variables[at] !== cell) addCause(house.variables[at], 1 << digit);
  }
}
