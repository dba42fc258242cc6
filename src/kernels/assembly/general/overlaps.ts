/**
 * Locked candidates, between any two groups: houses or cages. If one must hold a digit, and can hold it only where
 * the two overlap, then the other holds it there too, and nowhere else.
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

/** Finds where groups share two cells or more. Two houses count only if `betweenHouses`, and two cages never. */
export function findOverlaps(groups: List, betweenHouses: bool): void {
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
      const counts = group.kind !== other.kind || (betweenHouses && group.kind === Kind.House);
      if (counts && groupIndex !== index) addOverlap(group, other, positions, labels);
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

/** `required` has digits that the group must hold, and has not yet placed. */
export function propagateOverlaps(group: Constraint, required: u32): void {
  if (required === 0) return;
  const list = group.overlaps;
  const cells = group.variables;
  for (let at = 0; at < list.length; at += OVERLAP_WORDS) {
    const overlap = changetype<Overlap>(list.items.addressOf(at));
    let confined = required;
    for (let rest = overlap.ownRest; rest !== 0; rest &= rest - 1) confined &= ~domains[cells[ctz(rest)]];
    for (; confined !== 0; confined &= confined - 1) confine(overlap, ctz(confined));
  }
}

// @inline
function confine(overlap: Overlap, digit: i32): void {
  const other = overlap.other;
  const source = changetype<usize>(overlap);
  for (let rest = overlap.otherRest; rest !== 0; rest &= rest - 1) {
    restrict(other.variables[ctz(rest)], ~(1 << digit), Reason.Overlap, source, digit);
  }
  if (other.kind === Kind.Cage)
    restrict(labelOf(other), overlap.labels[digit], Reason.Overlap, source, digit);
}

/** Says why the digit is confined, but not why the group must hold it. */
export function explainOverlap(overlap: Overlap, digit: i32): void {
  for (let rest = overlap.ownRest; rest !== 0; rest &= rest - 1) {
    addCause(overlap.group.variables[ctz(rest)], 1 << digit);
  }
}
