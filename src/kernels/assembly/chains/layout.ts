/**
 * What stays the same for every position of a puzzle. Digits count from 0 here.
 *
 * A *group* is candidates of which exactly one is true. Group `cell` is the digits of a cell, and group
 * `cellCount + house * size + digit` is the places of a digit in a house. A grid is a mask for each group, with a
 * bit for each *slot* (digit or place) that is still a candidate.
 *
 * A candidate's *id* is `cell << 5 | digit`. Houses are numbered rows first, then columns, then all others.
 */
import { Table } from '../shared/memory';
import { create, RecordTable, Vector } from './lists';

const SLOT_BITS = 5;

/** One of the houses that a cell lies in. */
@unmanaged
class Membership {
  house: i32;
  /** The group of digit 0 in that house. */
  firstGroup: i32;
  /** The cell's own slot, as a mask. */
  slot: i32;
  /** The slots of the other cells that are in none of the cell's earlier houses. */
  newPeers: i32;
}

export let size = 0;
export let cellCount = 0;
export let houseCount = 0;
export let groupCount = 0;
/** Every id is less than this. */
export let idLimit = 0;

/** Each cell's block, row, column and other houses, from `membershipStarts[cell]` up to the next cell's. */
export let memberships = changetype<RecordTable<Membership>>(0);
export let membershipStarts = Table.at<i32>(0);
/** Likewise the cells that must differ from it, though they share no house with it. */
export let peersApart = changetype<Vector<i32>>(0);
export let peerApartStarts = Table.at<i32>(0);
/** A set of cells takes `words` words. `peerSets` has the peers of each cell in turn. */
export let words = 0;
export let peerSets = Table.at<u64>(0);

let membershipCount = 0;
let members = Table.at<u16>(0);
let overlaps = Table.at<i32>(0);

// @inline
export function idOf(cell: i32, digit: i32): i32 {
  return (cell << SLOT_BITS) | digit;
}

// @inline
export function cellOf(id: i32): i32 {
  return id >> SLOT_BITS;
}

// @inline
export function digitOf(id: i32): i32 {
  return id & ((1 << SLOT_BITS) - 1);
}

// @inline
export function placesOf(house: i32, digit: i32): i32 {
  return cellCount + house * size + digit;
}

/** The id of the candidate in the lowest of some slots of a group. */
// @inline
export function firstMember(group: i32, slots: i32): i32 {
  return members[(group << SLOT_BITS) | ctz(slots)];
}

/** The cell in the lowest of some slots of a house. */
// @inline
export function firstCell(house: i32, slots: i32): i32 {
  return cellOf(firstMember(placesOf(house, 0), slots));
}

/** The slots of `house` that lie in `other` too. */
// @inline
export function overlap(house: i32, other: i32): i32 {
  return overlaps[house * houseCount + other];
}

export function createLayout(digits: i32, houses: i32): void {
  size = digits;
  cellCount = size * size;
  houseCount = houses;
  groupCount = cellCount + houseCount * size;
  idLimit = idOf(cellCount, 0);
  words = (cellCount + 63) >> 6;
  memberships = RecordTable.ofZeros<Membership>(houseCount * size);
  membershipCount = 0;
  membershipStarts = Table.ofZeros<i32>(cellCount + 1);
  peersApart = create<Vector<i32>>();
  peerApartStarts = Table.ofZeros<i32>(cellCount + 1);
  peerSets = Table.ofZeros<u64>(cellCount * words);
  members = Table.ofZeros<u16>(groupCount << SLOT_BITS);
  overlaps = Table.ofZeros<i32>(houseCount * houseCount);
  for (let id = 0; id < idLimit; id++) members[id] = u16(id);
}

/** Cells must come in order, each with its houses in the order in which implications are to be drawn. */
export function addMembership(cell: i32, house: i32, slot: i32): void {
  const membership = memberships[membershipCount++];
  membership.house = house;
  membership.firstGroup = placesOf(house, 0);
  membership.slot = 1 << slot;
  membershipStarts[cell + 1] = membershipCount;
  for (let digit = 0; digit < size; digit++)
    members[(placesOf(house, digit) << SLOT_BITS) | slot] = u16(idOf(cell, digit));
}

export function addPeerApart(cell: i32, peer: i32): void {
  peersApart.push(peer);
  peerApartStarts[cell + 1] = peersApart.length;
  addPeer(cell, peer);
}

export function completeLayout(): void {
  for (let cell = 0; cell < cellCount; cell++) {
    peerApartStarts[cell + 1] = max(peerApartStarts[cell], peerApartStarts[cell + 1]);
    for (let at = membershipStarts[cell]; at < membershipStarts[cell + 1]; at++) {
      for (let other = membershipStarts[cell]; other < membershipStarts[cell + 1]; other++)
        overlaps[memberships[at].house * houseCount + memberships[other].house] |= memberships[at].slot;
    }
  }
  for (let cell = 0; cell < cellCount; cell++) findPeers(cell);
}

function findPeers(cell: i32): void {
  for (let at = membershipStarts[cell]; at < membershipStarts[cell + 1]; at++) {
    const house = memberships[at].house;
    let slots = ((1 << size) - 1) & ~memberships[at].slot;
    for (let earlier = membershipStarts[cell]; earlier < at; earlier++)
      slots &= ~overlap(house, memberships[earlier].house);
    memberships[at].newPeers = slots;
    for (; slots !== 0; slots &= slots - 1) addPeer(cell, firstCell(house, slots));
  }
}

function addPeer(cell: i32, peer: i32): void {
  peerSets[cell * words + (peer >> 6)] |= u64(1) << u64(peer);
}
