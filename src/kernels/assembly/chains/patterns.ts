/**
 * The simple patterns that a dynamic chain may use when plain inference has run dry.
 *
 * All have one shape: the candidates left in one or two *base* groups lie in as many *cover* groups, which so lose
 * their other candidates. The grid itself has no such pattern, so each search looks only at the groups that have
 * lost a candidate since it last ran.
 */
import { Table } from '../shared/memory';
import {
  cellOf,
  digitOf,
  firstCell,
  houseCount,
  membershipStarts,
  memberships,
  overlap,
  placesOf,
  size,
} from './layout';
import { create, Records, Vector } from './lists';
import { Form } from './methods';
import { candidateOf, isOn, NONE, off } from './network';
import { addSupport, beginProof, proof } from './proof';
import { Propagation } from './propagation';

@unmanaged
class CoverPattern {
  base: i32;
  otherBase: i32;
  cover: i32;
  otherCover: i32;
  /** The slots of a base that lie in the covers, and those of a cover that lie in the bases. */
  baseSlots: i32;
  coverSlots: i32;
}

/** The grid of the assumption in hand. */
let working = Table.at<i32>(0);
let patterns = changetype<Records<CoverPattern>>(0);
/** For each pattern, its place in the scale's order of scanning, and below that in 24 bits its index. */
let keys = changetype<Vector<u64>>(0);
let premises = changetype<Vector<i32>>(0);
let removals = changetype<Vector<i32>>(0);
/** By house, in the position: the scale takes a pair only where the rest of the house makes no smaller set. */
export let emptyCounts = Table.at<i32>(0);

export function createPatterns(): void {
  patterns = Records.empty<CoverPattern>();
  keys = create<Vector<u64>>();
  premises = create<Vector<i32>>();
  removals = create<Vector<i32>>();
  emptyCounts = Table.ofZeros<i32>(houseCount);
}

/** Puts off all that the patterns of one form remove, given the offs from some place in the trail on. */
export function applyPatterns(propagation: Propagation, form: Form, since: i32): void {
  working = propagation.working;
  patterns.length = 0;
  keys.length = 0;
  for (let next = since; next < propagation.trail.length; next++) {
    if (isOn(propagation.trail[next])) continue;
    const id = propagation.network.ids[candidateOf(propagation.trail[next])];
    const cell = cellOf(id);
    if (form === Form.NakedPair && popcnt(working[cell]) !== 2) continue;
    for (let at = membershipStarts[cell]; at < membershipStarts[cell + 1]; at++) {
      const membership = memberships[at];
      const places = popcnt(working[membership.firstGroup + digitOf(id)]);
      if (form === Form.NakedPair) findNakedPairs(membership.house, cell, membership.slot);
      else if (form === Form.Intersection) {
        if (places >= 2) findIntersections(membership.house, digitOf(id));
      } else if (places === 2) {
        if (form === Form.HiddenPair) findHiddenPairs(membership.house, digitOf(id));
        else findXWings(membership.house, digitOf(id));
      }
    }
  }
  keys.sort();
  for (let at = 0; at < keys.length; at++) apply(propagation, form, patterns[i32(keys[at]) & 0xffffff]);
}

function findIntersections(house: i32, digit: i32): void {
  const base = placesOf(house, digit);
  const cell = firstCell(house, working[base]);
  for (let at = membershipStarts[cell]; at < membershipStarts[cell + 1]; at++) {
    const other = memberships[at].house;
    if (other === house || (working[base] & ~overlap(house, other)) !== 0) continue;
    const order = orderOf(3 * scanRank(house) + scanRank(other), digit, house, 0);
    add(order, base, NONE, overlap(house, other), placesOf(other, digit), NONE, overlap(other, house));
  }
}

function findHiddenPairs(house: i32, digit: i32): void {
  if (emptyCounts[house] <= 4) return;
  const slots = working[placesOf(house, digit)];
  for (let other = 0; other < size; other++) {
    if (other === digit || working[placesOf(house, other)] !== slots) continue;
    const low = min(digit, other);
    const high = max(digit, other);
    const order = orderOf(scanRank(house), house, high, low);
    const cell = firstCell(house, slots);
    const otherCell = firstCell(house, slots & (slots - 1));
    add(order, placesOf(house, low), placesOf(house, high), slots, cell, otherCell, (1 << low) | (1 << high));
  }
}

function findNakedPairs(house: i32, cell: i32, slot: i32): void {
  if (emptyCounts[house] < 4) return;
  const digits = working[cell];
  const cover = placesOf(house, ctz(digits));
  const otherCover = placesOf(house, highestBit(digits));
  for (let others = working[cover] & working[otherCover] & ~slot; others !== 0; others &= others - 1) {
    if (working[firstCell(house, others)] !== digits) continue;
    const slots = slot | (others & -others);
    const order = orderOf(scanRank(house), house, highestBit(slots), ctz(slots));
    add(
      order,
      firstCell(house, slots),
      firstCell(house, slots & (slots - 1)),
      digits,
      cover,
      otherCover,
      slots,
    );
  }
}

/** A line's slots are numbered as the lines across it are. */
function findXWings(line: i32, digit: i32): void {
  if (line >= 2 * size) return;
  const firstParallel = line < size ? 0 : size;
  const firstAcross = size - firstParallel;
  const slots = working[placesOf(line, digit)];
  const cover = placesOf(firstAcross + ctz(slots), digit);
  const otherCover = placesOf(firstAcross + highestBit(slots), digit);
  for (let others = working[cover] & working[otherCover]; others !== 0; others &= others - 1) {
    const other = firstParallel + ctz(others);
    if (other === line || working[placesOf(other, digit)] !== slots) continue;
    const low = min(line, other);
    const high = max(line, other);
    const lines = (1 << (low - firstParallel)) | (1 << (high - firstParallel));
    const order = orderOf(scanRank(line), digit, high, low);
    add(order, placesOf(low, digit), placesOf(high, digit), slots, cover, otherCover, lines);
  }
}

/** Blocks come first, then columns, then rows. */
// @inline
function scanRank(house: i32): i32 {
  return 2 - i32(house >= size) - i32(house >= 2 * size);
}

// @inline
function orderOf(first: i32, second: i32, third: i32, fourth: i32): i32 {
  return (first << 24) | (second << 16) | (third << 8) | fourth;
}

// @inline
function highestBit(mask: i32): i32 {
  return 31 - clz(mask);
}

function add(
  order: i32,
  base: i32,
  otherBase: i32,
  baseSlots: i32,
  cover: i32,
  otherCover: i32,
  coverSlots: i32,
): void {
  const inCovers = working[cover] | (otherCover === NONE ? 0 : working[otherCover]);
  if ((inCovers & ~coverSlots) === 0) return;
  keys.push((u64(order) << 24) | u64(patterns.length));
  const pattern = patterns.add();
  pattern.base = base;
  pattern.otherBase = otherBase;
  pattern.baseSlots = baseSlots;
  pattern.cover = cover;
  pattern.otherCover = otherCover;
  pattern.coverSlots = coverSlots;
}

function apply(propagation: Propagation, form: Form, pattern: CoverPattern): void {
  listOffs(propagation, working, pattern.cover, pattern.otherCover, ~pattern.coverSlots, removals);
  let isNew = false;
  for (let at = 0; at < removals.length; at++)
    if (!propagation.isOff(candidateOf(removals[at]))) isNew = true;
  if (!isNew) return;
  listOffs(
    propagation,
    propagation.network.grid,
    pattern.base,
    pattern.otherBase,
    ~pattern.baseSlots,
    premises,
  );
  if (form !== Form.XWing) {
    removals.sort();
    premises.sort();
  }
  beginProof(form);
  proof.push(pattern.base);
  proof.push(pattern.otherBase);
  proof.push(pattern.cover);
  proof.push(pattern.otherCover);
  addSupport(pattern.base);
  if (pattern.otherBase !== NONE) addSupport(pattern.otherBase);
  const lemma = propagation.lemmas.add(0, premises);
  for (let at = 0; at < removals.length; at++) propagation.putOff(candidateOf(removals[at]), lemma);
}

/** The offs of the candidates that a grid has in some slots of one or two groups. */
function listOffs(
  propagation: Propagation,
  grid: Table<i32>,
  group: i32,
  other: i32,
  slots: i32,
  list: Vector<i32>,
): void {
  list.length = 0;
  for (let rest = grid[group] & slots; rest !== 0; rest &= rest - 1)
    list.push(off(propagation.network.member(group, rest)));
  if (other === NONE) return;
  for (let rest = grid[other] & slots; rest !== 0; rest &= rest - 1)
    list.push(off(propagation.network.member(other, rest)));
}
