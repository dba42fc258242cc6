/** Constraints on two variables. They cost so little that they act on every event, without waiting in the queue. */

import { Lists, Table } from '../shared/memory';
import { addCause } from './causes';
import { Constraint } from './constraint';
import { cellCount, domains, isSingle, MAX_VALUES, Reason, restrict, size, variableCount } from './trail';

/** One direction of a pair. Each table has, for a value of one variable, the values that the other may then take. */
@unmanaged
class Arc {
  target: i32;
  forward: Table<u32>;
  backward: Table<u32>;
}

const ARC_WORDS: i32 = offsetof<Arc>() / sizeof<i32>();

/** By variable: the cells that cannot repeat its digit, and the arcs that leave it. */
export let peers = changetype<Lists>(0);
let arcs = changetype<Lists>(0);
/** By two cells: whether they are peers already. */
let arePeers = Table.at<bool>(0);
/** The peers that are about to lose a digit. */
const losers = changetype<Table<i32>>(memory.data(MAX_VALUES * MAX_VALUES * sizeof<i32>()));

export function createPairs(): void {
  peers = Lists.empty(variableCount);
  arcs = Lists.empty(variableCount);
  arePeers = Table.ofZeros<bool>(cellCount * cellCount);
}

export function addPeers(group: Constraint): void {
  for (let at = 0; at < group.cellCount; at++) {
    const cell = group.variables[at];
    for (let otherAt = 0; otherAt < group.cellCount; otherAt++) {
      const other = group.variables[otherAt];
      if (other === cell || arePeers[cell * cellCount + other]) continue;
      arePeers[cell * cellCount + other] = true;
      peers[cell].push(other);
    }
  }
}

/** The data of a pair is its table by the first cell's digit, and then its table by the second's. */
export function addPair(pair: Constraint): void {
  for (let side = 0; side < 2; side++) {
    const arc = changetype<Arc>(arcs[pair.variables[side]].extend(ARC_WORDS));
    arc.target = pair.variables[1 - side];
    arc.forward = Table.at<u32>(pair.data.addressOf(side * size));
    arc.backward = Table.at<u32>(pair.data.addressOf((1 - side) * size));
  }
}

// @inline
function partnersOf(values: u32, table: Table<u32>): u32 {
  let partners: u32 = 0;
  for (let rest = values; rest !== 0; rest &= rest - 1) partners |= table[ctz(rest)];
  return partners;
}

// @inline
export function propagatePairs(variable: i32): void {
  const domain = domains[variable];
  if (isSingle(domain)) {
    const cells = peers[variable].items;
    // Which peers still have the digit is hard to predict, so they are gathered without a branch.
    let found = 0;
    for (let at = 0, count = peers[variable].length; at < count; at++) {
      const peer = cells[at];
      losers[found] = peer;
      found += i32((domains[peer] & domain) !== 0);
    }
    for (let at = 0; at < found; at++) restrict(losers[at], ~domain, Reason.Peer, variable);
  }
  const list = arcs[variable];
  for (let at = 0; at < list.length; at += ARC_WORDS) {
    const arc = changetype<Arc>(list.items.addressOf(at));
    restrict(
      arc.target,
      partnersOf(domain, arc.forward),
      Reason.Pair,
      variable,
      changetype<i32>(arc.backward),
    );
  }
}

export function explainPair(other: i32, table: Table<u32>, values: u32): void {
  addCause(other, partnersOf(values, table));
}
