/**
 * Cages, laid out as `sets.ts` shows. A set fits if its label is left, every cell can take one of its digits, and
 * every one of its digits has a cell. Within a set that fits, naked and hidden singles say which digits each cell can
 * take. Four sets are tried at once, one in each lane of a vector.
 */

import { Table } from '../shared/memory';
import { addCause, freeToBlame } from './causes';
import { Constraint } from './constraint';
import { propagateOverlaps } from './overlaps';
import { labelOf, labelsOf, setCountOf, setsOf } from './sets';
import { domainAt, domains, isSingle, MAX_VALUES, Reason, restrict } from './trail';

const LANES = 4;
const NO_POSITION = -1;

/** By position: the cell's digits in every lane, and those that some set lets it keep. */
const spread = changetype<Table<v128>>(memory.data(MAX_VALUES * sizeof<v128>(), sizeof<v128>()));
const supported = changetype<Table<v128>>(memory.data(MAX_VALUES * sizeof<v128>(), sizeof<v128>()));

// @inline
function isZero(lanes: v128): v128 {
  return i32x4.eq(lanes, i32x4.splat(0));
}

// @inline
function hasOneBitAtMost(lanes: v128): v128 {
  return isZero(v128.and(lanes, i32x4.add(lanes, i32x4.splat(-1))));
}

// @inline
function unionOfLanes(lanes: v128): u32 {
  const halves = v128.or(lanes, v128.shuffle<u32>(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) | i32x4.extract_lane(halves, 1);
}

export function propagateCage(cage: Constraint): void {
  const length = cage.length - 1;
  const cells = cage.variables;
  let once: u32 = 0;
  let twice: u32 = 0;
  let placed: u32 = 0;
  for (let at = 0; at < length; at++) {
    const digits = domains[cells[at]];
    twice |= once & digits;
    once |= digits;
    placed |= select<u32>(digits, 0, isSingle(digits));
    spread[at] = i32x4.splat(digits);
    supported[at] = i32x4.splat(0);
  }

  const labelsLeft = i32x4.splat(domains[labelOf(cage)]);
  let fittingLabels = i32x4.splat(0);
  let avoidable = i32x4.splat(0);
  for (let index = 0, count = setCountOf(cage); index < count; index += LANES) {
    const sets = v128.load(setsOf(cage).addressOf(index));
    const labels = v128.and(v128.load(labelsOf(cage).addressOf(index)), labelsLeft);
    const misfits = v128.or(v128.andnot(sets, i32x4.splat(once)), v128.andnot(i32x4.splat(placed), sets));
    let fits = v128.andnot(isZero(misfits), isZero(labels));
    if (!v128.any_true(fits)) continue;
    fits = supportCells(sets, fits, length, twice);
    fittingLabels = v128.or(fittingLabels, v128.and(labels, fits));
    avoidable = v128.or(avoidable, v128.andnot(fits, sets));
  }

  restrict(labelOf(cage), unionOfLanes(fittingLabels), Reason.Cage, cage.address);
  for (let at = 0; at < length; at++)
    restrict(cells[at], unionOfLanes(supported[at]), Reason.Cage, cage.address);
  propagateOverlaps(cage, twice & ~(unionOfLanes(avoidable) | placed));
}

/** Adds what the sets allow to `supported`, and returns the lanes that still fit. `twice` has the digits with two places. */
// @inline
function supportCells(sets: v128, candidates: v128, length: i32, twice: u32): v128 {
  let fits = candidates;
  let nakedSingles = i32x4.splat(0);
  for (let at = 0; at < length; at++) {
    const digits = v128.and(spread[at], sets);
    fits = v128.andnot(fits, isZero(digits));
    nakedSingles = v128.or(nakedSingles, v128.and(digits, hasOneBitAtMost(digits)));
  }
  const fittingSets = v128.and(sets, fits);
  for (let at = 0; at < length; at++) {
    const digits = v128.and(spread[at], fittingSets);
    const hidden = v128.andnot(digits, i32x4.splat(twice));
    const untaken = v128.andnot(digits, v128.andnot(nakedSingles, hasOneBitAtMost(digits)));
    supported[at] = v128.or(supported[at], v128.or(hidden, v128.and(untaken, isZero(hidden))));
  }
  return fits;
}

/** By position, the label's included, while explaining: the domain then, and the lost values that are or need not be named. */
const earlier = changetype<Table<u32>>(memory.data(MAX_VALUES * sizeof<u32>(), sizeof<u32>()));
const named = changetype<Table<u32>>(memory.data(MAX_VALUES * sizeof<u32>(), sizeof<u32>()));
const free = changetype<Table<u32>>(memory.data(MAX_VALUES * sizeof<u32>(), sizeof<u32>()));

/** Rules out every set under which `variable` would take one of `values`. */
export function explainCage(cage: Constraint, variable: i32, values: u32, time: usize): void {
  beginExplanation(cage, time);
  let position = 0;
  while (cage.variables[position] !== variable) position++;
  for (let index = 0; index < setCountOf(cage); index++) {
    const digits = setsOf(cage)[index];
    const label = labelsOf(cage)[index];
    if (position === cage.length - 1) {
      if (label & values) ruleOut(cage, digits, label, NO_POSITION);
      continue;
    }
    for (let rest = digits & values; rest !== 0; rest &= rest - 1) {
      ruleOut(cage, digits ^ (rest & -rest), label, position);
    }
  }
  endExplanation(cage);
}

/** Rules out every set that lacks one of the `required` digits. */
export function explainRequiredDigits(cage: Constraint, required: u32, time: usize): void {
  beginExplanation(cage, time);
  for (let index = 0; index < setCountOf(cage); index++) {
    const digits = setsOf(cage)[index];
    if (digits !== 0 && required & ~digits) ruleOut(cage, digits, labelsOf(cage)[index], NO_POSITION);
  }
  endExplanation(cage);
}

function beginExplanation(cage: Constraint, time: usize): void {
  for (let at = 0; at < cage.length; at++) {
    earlier[at] = domainAt(cage.variables[at], time);
    free[at] = freeToBlame(cage.variables[at]) & ~earlier[at];
    named[at] = 0;
  }
}

function endExplanation(cage: Constraint): void {
  for (let at = 0; at < cage.length; at++) addCause(cage.variables[at], named[at]);
}

// @inline
function name(position: i32, values: u32): void {
  named[position] |= values;
  free[position] |= values;
}

/** Shows that the cells, but for the one at `skipped`, cannot hold `digits` under `label`, naming as little as it can. */
function ruleOut(cage: Constraint, digits: u32, label: u32, skipped: i32): void {
  const length = cage.length - 1;
  if ((earlier[length] & label) === 0) {
    name(length, label);
    return;
  }
  let homeless = digits;
  let emptyCell = NO_POSITION;
  let leastCost = i32.MAX_VALUE;
  for (let at = 0; at < length; at++) {
    if (at === skipped) continue;
    homeless &= ~earlier[at];
    const cost = i32(popcnt(digits & ~free[at]));
    if ((earlier[at] & digits) === 0 && cost < leastCost) {
      emptyCell = at;
      leastCost = cost;
    }
  }
  let missingDigit: u32 = 0;
  for (; homeless !== 0 && leastCost > 0; homeless &= homeless - 1) {
    const digit = homeless & -homeless;
    let cost = 0;
    for (let at = 0; at < length; at++) cost += i32(at !== skipped) & i32((free[at] & digit) === 0);
    if (cost < leastCost) {
      missingDigit = digit;
      leastCost = cost;
    }
  }
  if (missingDigit === 0) name(emptyCell, digits);
  else for (let at = 0; at < length; at++) if (at !== skipped) name(at, missingDigit);
}
