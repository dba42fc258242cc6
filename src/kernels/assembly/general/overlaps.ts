/**
 * Locked candidates, between two houses or a house and a cage. If one group must hold a digit, and can hold it only
 * where the two overlap, then the other holds it there too, and nowhere else.
 */
import { List, Lists, Table } from '../shared/memory';
import { addCause } from './causes';
import { Constraint, Kind } from './constraint';
import { labelOf, labelsByDigit } from './sets';
import { cellCount, domains, Reason, restrict } from './trail';

@unmanaged
export class Overlap {
  group: Constraint;
  other: Constraint;
  /** The cells of each that are not shared, with a bit for each position. */
  ownRest: u32;
  otherRest: u32;
  /** If the other is a cage: for each digit, the labels of the sets that have it. */
  labels: Table<u32>;
}

const OVERLAP_WORDS: i32 = offsetof<Overlap>() / sizeof<i32>();
const LANES = 4;
const confinedByLane = Table.at<u32>(memory.data(sizeof<v128>(), sizeof<v128>()));

/** Finds where the groups share two cells or more. */
export function findOverlaps(groups: List): void {
  // By cell: the bit of its position in the group at hand, or 0.
  const positions = Table.ofZeros<u32>(cellCount);
  for (let index = 0; index < groups.length; index++) {
    Constraint.at(groups.items[index]).overlaps = Lists.empty(1)[0];
  }
  for (let index = 0; index < groups.length; index++) {
    const other = Constraint.at(groups.items[index]);
    const labels = other.kind === Kind.Cage ? labelsByDigit(other) : Table.at<u32>(0);
    for (let at = 0; at < other.cellCount; at++) positions[other.variables[at]] = 1 << at;
    for (let groupIndex = 0; groupIndex < groups.length; groupIndex++) {
      const group = Constraint.at(groups.items[groupIndex]);
      const hasHouse = group.kind === Kind.House || other.kind === Kind.House;
      if (hasHouse && groupIndex !== index) addOverlap(group, other, positions, labels);
    }
    for (let at = 0; at < other.cellCount; at++) positions[other.variables[at]] = 0;
  }
}

function addOverlap(group: Constraint, other: Constraint, positions: Table<u32>, labels: Table<u32>): void {
  let ownRest: u32 = 0;
  let shared: u32 = 0;
  for (let at = 0; at < group.cellCount; at++) {
    const position = positions[group.variables[at]];
    shared |= position;
    ownRest |= u32(position === 0) << at;
  }
  if (popcnt(shared) < 2) return;
  const overlap = changetype<Overlap>(group.overlaps.extend(OVERLAP_WORDS));
  overlap.group = group;
  overlap.other = other;
  overlap.ownRest = ownRest;
  overlap.otherRest = ((1 << other.cellCount) - 1) & ~shared;
  overlap.labels = labels;
}

// @inline
function overlapAt(list: List, index: i32): Overlap {
  return changetype<Overlap>(list.items.addressOf(index * OVERLAP_WORDS));
}

/** `required` has digits that the group must hold, and has not yet placed. Four overlaps are tried at once. */
export function propagateOverlaps(group: Constraint, required: u32): void {
  if (required === 0) return;
  const list = group.overlaps;
  const count = list.length / OVERLAP_WORDS;
  for (let first = 0; first < count; first += LANES) {
    // Lanes past the end of the list hold whatever follows it in memory, and are ignored.
    let rests = i32x4.splat(overlapAt(list, first).ownRest);
    rests = i32x4.replace_lane(rests, 1, overlapAt(list, first + 1).ownRest);
    rests = i32x4.replace_lane(rests, 2, overlapAt(list, first + 2).ownRest);
    rests = i32x4.replace_lane(rests, 3, overlapAt(list, first + 3).ownRest);
    // Each cell's bit is moved up to the sign in its turn, from the last cell to the first.
    rests = i32x4.shl(rests, 32 - group.cellCount);
    let confined = i32x4.splat(required);
    for (let at = group.cellCount - 1; at >= 0; at--) {
      const digits = v128.load32_splat(domains.addressOf(group.variables[at]));
      confined = v128.andnot(confined, v128.and(digits, i32x4.shr_s(rests, 31)));
      rests = i32x4.add(rests, rests);
    }
    v128.store(confinedByLane.addressOf(0), confined);
    const inList = (1 << min(count - first, LANES)) - 1;
    for (
      let lanes = i32x4.bitmask(i32x4.gt_s(confined, i32x4.splat(0))) & inList;
      lanes !== 0;
      lanes &= lanes - 1
    ) {
      confine(overlapAt(list, first + ctz(lanes)), confinedByLane[ctz(lanes)]);
    }
  }
}

// @inline
function confine(overlap: Overlap, digits: u32): void {
  const other = overlap.other;
  const source = changetype<usize>(overlap);
  for (let rest = overlap.otherRest; rest !== 0; rest &= rest - 1) {
    const cell = other.variables[ctz(rest)];
    // An event for each digit, since a clause can be shortened only by whole events.
    for (let left = digits & domains[cell]; left !== 0; left &= left - 1) {
      restrict(cell, ~(left & -left), Reason.Overlap, source);
    }
  }
  if (other.kind !== Kind.Cage) return;
  for (let rest = digits; rest !== 0; rest &= rest - 1) {
    restrict(labelOf(other), overlap.labels[ctz(rest)], Reason.Overlap, source, rest & -rest);
  }
}

/** Says why the digits are confined, but not why the group must hold them. */
export function explainOverlap(overlap: Overlap, digits: u32): void {
  for (let rest = overlap.ownRest; rest !== 0; rest &= rest - 1) {
    addCause(overlap.group.variables[ctz(rest)], digits);
  }
}
