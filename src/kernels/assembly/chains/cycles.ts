/** Of any on and any off of a cycle, one is true. So a digit goes from the cells outside that see both. */
import { Table } from '../shared/memory';
import { cellOf, digitOf, idOf, peerSets, size, words } from './layout';
import { create, Vector } from './lists';
import { candidateOf, Network } from './network';

/** The candidates that the latest cycle removes. */
export let removed = changetype<Vector<i32>>(0);

/** For each digit in turn, the set of cells from which a cycle might remove it. */
let targets = Table.at<u64>(0);

export function createCycles(): void {
  removed = create<Vector<i32>>();
  targets = Table.ofZeros<u64>(size * words);
}

export function clearTargets(): void {
  targets.clear(size * words);
}

export function addTarget(id: i32): void {
  targets[digitOf(id) * words + (cellOf(id) >> 6)] |= u64(1) << u64(cellOf(id));
}

/** Fills `removed`. The path starts with an on and ends with an off. */
export function findRemoved(network: Network, path: Vector<i32>): void {
  removed.length = 0;
  for (let onAt = 0; onAt < path.length; onAt += 2) {
    const one = network.ids[candidateOf(path[onAt])];
    for (let offAt = 1; offAt < path.length; offAt += 2) {
      const other = network.ids[candidateOf(path[offAt])];
      if (digitOf(one) === digitOf(other)) addSeenByBoth(network, path, one, other);
    }
  }
}

// @inline
function addSeenByBoth(network: Network, path: Vector<i32>, one: i32, other: i32): void {
  for (let word = 0; word < words; word++) {
    let seen = peerSets[cellOf(one) * words + word] & peerSets[cellOf(other) * words + word];
    for (seen &= targets[digitOf(one) * words + word]; seen !== 0; seen &= seen - 1) {
      const cell = (word << 6) + i32(ctz(seen));
      const candidate = network.numbers[idOf(cell, digitOf(one))];
      if (!passesThrough(network, path, cell) && !removed.includes(candidate)) removed.push(candidate);
    }
  }
}

function passesThrough(network: Network, path: Vector<i32>, cell: i32): bool {
  for (let at = 0; at < path.length; at++)
    if (cellOf(network.ids[candidateOf(path[at])]) === cell) return true;
  return false;
}
