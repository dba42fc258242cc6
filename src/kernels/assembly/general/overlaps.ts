/**
 * Locked candidates. If a house or a cage must hold a digit, then a cell that sees all its places there cannot hold
 * it, and a cage that has all its places in a house must.
 */
import { List, Lists, Table } from '../shared/memory';
import { addCause } from './causes';
import { Constraint, Kind } from './constraint';
import { peers } from './pairs';
import { labelOf, labelsByDigit } from './sets';
import { cellCount, domains, Reason, restrict } from './trail';

/** Two or more cells of a group, and what follows if a digit is confined to them. */
@unmanaged
export class Overlap {
  group: Constraint;
  /** The group's other cells, with a bit for each position. */
  rest: u32;
  /** The cells outside the group that see all of the overlap, and no more of the group. */
  commonPeers: List;
  /** For each cage that has all of the overlap: its label variable, and a table of the labels that have each digit. */
  cages: List;
}

const OVERLAP_WORDS: i32 = offsetof<Overlap>() / sizeof<i32>();
const LANES = 4;
const confinedByLane = Table.at<u32>(memory.data(sizeof<v128>(), sizeof<v128>()));

export function findOverlaps(groups: List): void {
  const scratch = Table.ofZeros<u32>(cellCount);
  for (let index = 0; index < groups.length; index++) {
    findCommonPeers(Constraint.at(groups.items[index]), scratch);
  }
  for (let index = 0; index < groups.length; index++) {
    const cage = Constraint.at(groups.items[index]);
    if (cage.kind === Kind.Cage) findHousesAcross(cage, groups, scratch);
  }
}

/** `seen` is all zeros before and after. Meanwhile it has, by cell, the positions in the group that the cell sees. */
function findCommonPeers(group: Constraint, seen: Table<u32>): void {
  group.overlaps = Lists.empty(1)[0];
  for (let at = 0; at < group.cellCount; at++) {
    const others = peers[group.variables[at]];
    for (let other = 0; other < others.length; other++) seen[others.items[other]] |= 1 << at;
  }
  for (let at = 0; at < group.cellCount; at++) seen[group.variables[at]] = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    if (popcnt(seen[cell]) > 1) overlapOf(group, seen[cell]).commonPeers.push(cell);
  }
  seen.clear(cellCount);
}

function findHousesAcross(cage: Constraint, groups: List, inCage: Table<u32>): void {
  const labels = labelsByDigit(cage);
  for (let at = 0; at < cage.cellCount; at++) inCage[cage.variables[at]] = 1;
  for (let index = 0; index < groups.length; index++) {
    const house = Constraint.at(groups.items[index]);
    if (house.kind !== Kind.House) continue;
    let shared: u32 = 0;
    for (let at = 0; at < house.length; at++) shared |= inCage[house.variables[at]] << at;
    if (popcnt(shared) < 2) continue;
    const cages = overlapOf(house, shared).cages;
    cages.push(labelOf(cage));
    cages.push(changetype<i32>(labels));
  }
  inCage.clear(cellCount);
}

/** The group's overlap at these positions, which is made if there is none yet. */
function overlapOf(group: Constraint, positions: u32): Overlap {
  const rest = ((1 << group.cellCount) - 1) & ~positions;
  for (let index = 0; index < group.overlaps.length / OVERLAP_WORDS; index++) {
    if (overlapAt(group.overlaps, index).rest === rest) return overlapAt(group.overlaps, index);
  }
  const overlap = changetype<Overlap>(group.overlaps.extend(OVERLAP_WORDS));
  overlap.group = group;
  overlap.rest = rest;
  overlap.commonPeers = Lists.empty(1)[0];
  overlap.cages = Lists.empty(1)[0];
  return overlap;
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
  const length = group.cellCount;
  for (let first = 0; first < count; first += LANES) {
    // Lanes past the end of the list hold whatever follows it in memory, and are ignored.
    let rests = i32x4.splat(overlapAt(list, first).rest);
    rests = i32x4.replace_lane(rests, 1, overlapAt(list, first + 1).rest);
    rests = i32x4.replace_lane(rests, 2, overlapAt(list, first + 2).rest);
    rests = i32x4.replace_lane(rests, 3, overlapAt(list, first + 3).rest);
    // Each cell's bit is moved up to the sign in its turn, from the last cell to the first.
    rests = i32x4.shl(rests, 32 - length);
    let confined = i32x4.splat(required);
    for (let at = length - 1; at >= 0; at--) {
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

/** Makes an event for each digit, since a clause can be shortened only by whole events. */
// @inline
function confine(overlap: Overlap, digits: u32): void {
  const source = changetype<usize>(overlap);
  const commonPeers = overlap.commonPeers.items;
  for (let at = 0, count = overlap.commonPeers.length; at < count; at++) {
    for (let rest = digits & domains[commonPeers[at]]; rest !== 0; rest &= rest - 1) {
      restrict(commonPeers[at], ~(rest & -rest), Reason.Overlap, source, rest & -rest);
    }
  }
  const cages = overlap.cages.items;
  for (let at = 0, end = overlap.cages.length; at < end; at += 2) {
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      restrict(cages[at], Table.at<u32>(cages[at + 1])[ctz(rest)], Reason.Overlap, source, rest & -rest);
    }
  }
}

/** Says why the digit is confined, but not why the group must hold it. */
export function explainOverlap(overlap: Overlap, digit: u32): void {
  for (let rest = overlap.rest; rest !== 0; rest &= rest - 1) {
    addCause(overlap.group.variables[ctz(rest)], digit);
  }
}
