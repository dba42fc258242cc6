import { Table } from '../shared/memory';
import { cellCount, cellOf, digitOf, groupCount, membershipStarts, memberships, size } from './layout';
import { Lemmas } from './lemmas';
import { create, Vector } from './lists';
import { Method } from './methods';
import { candidateOf, isOn, Network, NONE, off, on, opposite } from './network';

/**
 * What an assumption says about a statement is one integer, which is 0 if the statement does not follow:
 *
 *     31        11 10      0
 *     |   cause   | depth  |
 *
 * The cause of an on is its group. That of an off is the rival that is on, or `~i` for lemma `i`. The *depth* is
 * the length of one path back to the assumption, so no proof of the statement is smaller.
 */
const DEPTH_BITS = 11;

// @inline
export function causeIn(entry: i32): i32 {
  return entry >> DEPTH_BITS;
}

// @inline
export function depthIn(entry: i32): i32 {
  return entry & ((1 << DEPTH_BITS) - 1);
}

// @inline
function entryOf(cause: i32, depth: i32): i32 {
  return (cause << DEPTH_BITS) | depth;
}

/** Follows assumptions through a network, one at a time, and keeps what follows from each. */
@unmanaged
export class Propagation {
  network: Network;
  lemmas: Lemmas;
  /** The grid without the groups that have an on, and unless the method is static, without the offs drawn so far. */
  working: Table<i32>;
  /** For one assumption after another, its statements in the order derived. */
  trail: Vector<i32>;
  /** By assumption: its part of the trail, which ends at 0 until it is followed. */
  starts: Table<i32>;
  ends: Table<i32>;
  /** By assumption: the statement that came after its opposite, or `NONE`. It has an entry, but is not in the trail. */
  clashes: Table<i32>;

  private method: Method;
  /** A row of entries for each assumption. */
  private entries: Vector<i32>;
  /** The assumption in hand, and its row. */
  private assumption: i32;
  private row: Table<i32>;
  /** The first statement of the trail whose consequences have not been drawn. */
  private next: i32;

  static empty(network: Network): Propagation {
    const propagation = create<Propagation>();
    propagation.network = network;
    propagation.lemmas = Lemmas.empty();
    propagation.working = Table.ofZeros<i32>(groupCount);
    propagation.trail = create<Vector<i32>>();
    propagation.starts = Table.ofZeros<i32>(2 * cellCount * size);
    propagation.ends = Table.ofZeros<i32>(2 * cellCount * size);
    propagation.clashes = Table.ofZeros<i32>(2 * cellCount * size);
    propagation.entries = create<Vector<i32>>();
    return propagation;
  }

  reset(method: Method): void {
    const width = 2 * this.network.count;
    this.method = method;
    this.entries.reserve(width * width);
    this.ends.clear(width);
    this.trail.length = 0;
    this.lemmas.clear();
  }

  // @inline
  rowOf(assumption: i32): Table<i32> {
    return Table.at<i32>(this.entries.addressOf(assumption * 2 * this.network.count));
  }

  // @inline
  hasFollowed(assumption: i32): bool {
    return this.ends[assumption] !== 0;
  }

  assume(assumption: i32): void {
    this.row = this.rowOf(assumption);
    this.row.clear(2 * this.network.count);
    this.row[assumption] = entryOf(0, 1);
    this.working.copyFrom(this.network.grid, groupCount);
    this.assumption = assumption;
    this.next = this.trail.length;
    this.starts[assumption] = this.trail.length;
    // No candidate is in the trail twice.
    this.trail.reserve(this.network.count + 1);
    this.trail.push(assumption);
    if (isOn(assumption)) this.putRivalsOff(candidateOf(assumption));
  }

  // @inline
  isOff(candidate: i32): bool {
    return this.row[off(candidate)] !== 0;
  }

  /** Adds an off that a lemma proves. */
  putOff(candidate: i32, lemma: i32): void {
    if (this.isOff(candidate)) return;
    this.row[off(candidate)] = entryOf(~lemma, 2);
    this.trail.push(off(candidate));
  }

  /**
   * Draws consequences until there are no more or two clash, and tells whether there is no clash. Offs wait their
   * turn in the trail, but an on puts its rivals off at once. When its own turn comes its groups are empty, so it
   * needs no test to pass it over.
   */
  drawConsequences(): bool {
    const trail = this.trail;
    let clash = NONE;
    for (let next = this.next; next < trail.length && clash === NONE; next++) {
      const firstOn = trail.length;
      clash = this.putLastOnesOn(candidateOf(trail[next]));
      for (let at = firstOn, end = trail.length; at < end && clash === NONE; at++)
        clash = this.putRivalsOff(candidateOf(trail[at]));
    }
    this.next = trail.length;
    this.ends[this.assumption] = trail.length;
    this.clashes[this.assumption] = clash;
    return clash === NONE;
  }

  /** Both of these return the statement that clashes, or `NONE`. */
  private putRivalsOff(candidate: i32): i32 {
    const network = this.network;
    const row = this.row;
    const rivals = network.rivals.items;
    const trail = this.trail.items;
    const entry = entryOf(candidate, depthIn(row[on(candidate)]) + 1);
    let length = this.trail.length;
    let clash = NONE;
    let at =
      this.method === Method.Nishio ? network.firstOutsideRival(candidate) : network.rivalStarts[candidate];
    for (const end = network.rivalStarts[candidate + 1]; at < end; at++) {
      const statement = off(rivals[at]);
      const known = row[statement];
      row[statement] = select(known, entry, known !== 0);
      if (row[opposite(statement)] !== 0) {
        clash = statement;
        break;
      }
      trail[length] = statement;
      length += i32(known === 0);
    }
    this.trail.length = length;
    this.emptyGroupsOf(network.ids[candidate]);
    return clash;
  }

  // @inline
  private emptyGroupsOf(id: i32): void {
    const working = this.working;
    const cell = cellOf(id);
    working[cell] = 0;
    for (let at = membershipStarts[cell], end = membershipStarts[cell + 1]; at < end; at++)
      working[memberships[at].firstGroup + digitOf(id)] = 0;
  }

  // @inline
  private putLastOnesOn(candidate: i32): i32 {
    const id = this.network.ids[candidate];
    const cell = cellOf(id);
    let clash = this.method === Method.Nishio ? NONE : this.leaveGroup(candidate, cell, 1 << digitOf(id));
    for (
      let at = membershipStarts[cell], end = membershipStarts[cell + 1];
      at < end && clash === NONE;
      at++
    ) {
      const membership = memberships[at];
      clash = this.leaveGroup(candidate, membership.firstGroup + digitOf(id), membership.slot);
    }
    return clash;
  }

  // @inline
  private leaveGroup(candidate: i32, group: i32, slot: i32): i32 {
    const others = this.working[group] & ~slot;
    if (this.method !== Method.Static) this.working[group] = others;
    if (popcnt(others) !== 1) return NONE;
    const row = this.row;
    const statement = on(this.network.member(group, others));
    if (row[statement] !== 0) return NONE;
    row[statement] = entryOf(group, depthIn(row[off(candidate)]) + 1);
    if (row[opposite(statement)] !== 0) return statement;
    this.trail.items[this.trail.length++] = statement;
    return NONE;
  }
}
