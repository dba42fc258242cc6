import { Table } from '../shared/memory';
import {
  cellCount,
  cellOf,
  digitOf,
  firstMember,
  idLimit,
  idOf,
  membershipStarts,
  memberships,
  peerApartStarts,
  peersApart,
  size,
} from './layout';
import { create, Vector } from './lists';

export const NONE = -1;

/** A statement says that a candidate is true (*on*) or false (*off*): twice its number, plus one if it is on. */
// @inline
export function on(candidate: i32): i32 {
  return (candidate << 1) | 1;
}

// @inline
export function off(candidate: i32): i32 {
  return candidate << 1;
}

// @inline
export function isOn(statement: i32): bool {
  return (statement & 1) !== 0;
}

// @inline
export function opposite(statement: i32): i32 {
  return statement ^ 1;
}

// @inline
export function candidateOf(statement: i32): i32 {
  return statement >> 1;
}

/** The candidates of a grid, numbered from 0 by cell and then digit, and the *rivals* that each puts off. */
@unmanaged
export class Network {
  /** A mask for each group. It must not change while the network is in use. */
  grid: Table<i32>;
  count: i32;
  /** From a candidate's number to its id, and back. */
  ids: Table<i32>;
  numbers: Table<i32>;
  /** From `rivalStarts[candidate]` up to the next candidate's: those in its cell, then house by house. */
  rivals: Vector<i32>;
  rivalStarts: Table<i32>;

  static empty(): Network {
    const network = create<Network>();
    network.ids = Table.ofZeros<i32>(cellCount * size);
    network.numbers = Table.ofZeros<i32>(idLimit);
    network.rivals = create<Vector<i32>>();
    network.rivalStarts = Table.ofZeros<i32>(cellCount * size + 1);
    return network;
  }

  build(grid: Table<i32>): void {
    let count = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      for (let digits = grid[cell]; digits !== 0; digits &= digits - 1) {
        const id = idOf(cell, ctz(digits));
        this.ids[count] = id;
        this.numbers[id] = count++;
      }
    }
    this.grid = grid;
    this.count = count;
    this.rivals.length = 0;
    for (let candidate = 0; candidate < count; candidate++) {
      this.listRivals(cellOf(this.ids[candidate]), digitOf(this.ids[candidate]));
      this.rivalStarts[candidate + 1] = this.rivals.length;
    }
  }

  /** The candidate in the lowest of some slots of a group. */
  // @inline
  member(group: i32, slots: i32): i32 {
    return this.numbers[firstMember(group, slots)];
  }

  /** Where a candidate's rivals in its own cell end, and those in other cells begin. */
  // @inline
  firstOutsideRival(candidate: i32): i32 {
    return this.rivalStarts[candidate] + popcnt(this.grid[cellOf(this.ids[candidate])]) - 1;
  }

  /** A statement with its candidate's id in place of its number, so that it means the same in any network. */
  // @inline
  withId(statement: i32): i32 {
    return (this.ids[candidateOf(statement)] << 1) | (statement & 1);
  }

  /** The first group that holds both of two rivals, and if `alone`, nothing else. Peers apart have `NONE`. */
  sharedGroup(candidate: i32, rival: i32, alone: bool): i32 {
    const cell = cellOf(this.ids[candidate]);
    const other = cellOf(this.ids[rival]);
    if (cell === other) return cell;
    for (let at = membershipStarts[cell]; at < membershipStarts[cell + 1]; at++) {
      const group = memberships[at].firstGroup + digitOf(this.ids[candidate]);
      if (alone && popcnt(this.grid[group]) !== 2) continue;
      for (let its = membershipStarts[other]; its < membershipStarts[other + 1]; its++)
        if (memberships[its].house === memberships[at].house) return group;
    }
    return NONE;
  }

  // @inline
  private listRivals(cell: i32, digit: i32): void {
    const grid = this.grid;
    const rivals = this.rivals.reserve(size + cellCount);
    let length = this.rivals.length;
    for (let slots = grid[cell] & ~(1 << digit); slots !== 0; slots &= slots - 1)
      rivals[length++] = this.member(cell, slots);
    for (let at = membershipStarts[cell]; at < membershipStarts[cell + 1]; at++) {
      const group = memberships[at].firstGroup + digit;
      for (let slots = grid[group] & memberships[at].newPeers; slots !== 0; slots &= slots - 1)
        rivals[length++] = this.member(group, slots);
    }
    for (let at = peerApartStarts[cell]; at < peerApartStarts[cell + 1]; at++) {
      if (grid[peersApart[at]] & (1 << digit)) rivals[length++] = this.numbers[idOf(peersApart[at], digit)];
    }
    this.rivals.length = length;
  }
}
