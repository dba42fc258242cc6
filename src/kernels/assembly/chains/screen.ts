/**
 * Tells where alternating and static forcing chains can be, before any is built. Most grids have none.
 *
 * It supposes 128 candidates on at once, one in each bit (*lane*) of a vector, and keeps for every candidate the
 * lanes in which it is on and those in which it is off. An on spreads its lanes to its rivals' offs, and an off to
 * the on of a candidate that is alone with it in a group, until nothing changes. No reasons are kept.
 */
import { Table } from '../shared/memory';
import { checkDeadline } from './host';
import { cellCount, cellOf, digitOf, groupCount, idLimit, size } from './layout';
import { create, Vector } from './lists';
import { Network } from './network';

const LANES = 128;

/** By id: the candidate leads to its own off. Every candidate that an alternating chain or cycle removes does. */
export let isRefuted = Table.at<bool>(0);
/** By id: some supposition makes the candidate both on and off, as it does all those in a cycle that removes it. */
export let isContested = Table.at<bool>(0);
/** By group: some supposition puts all its candidates off. Then each of them, as a case, puts that one off. */
export let isEmptied = Table.at<bool>(0);
export let anyRefuted = false;
export let anyEmptied = false;

let ons = Table.at<v128>(0);
let offs = Table.at<v128>(0);
/** The candidates of the grid, and those of its groups of two, side by side. */
let candidates = changetype<Vector<i32>>(0);
let pairs = changetype<Vector<i32>>(0);
/** By lane, a vector with only that bit. */
let laneBits = Table.at<v128>(0);

export function createScreen(): void {
  isRefuted = Table.ofZeros<bool>(idLimit);
  isContested = Table.ofZeros<bool>(idLimit);
  isEmptied = Table.ofZeros<bool>(groupCount);
  ons = Table.ofZeros<v128>(cellCount * size);
  offs = Table.ofZeros<v128>(cellCount * size);
  candidates = create<Vector<i32>>();
  pairs = create<Vector<i32>>();
  laneBits = Table.ofZeros<v128>(LANES);
  for (let lane = 0; lane < LANES; lane++) store<i32>(laneBits.addressOf(lane) + 4 * (lane >> 5), 1 << lane);
}

/** The grid may lack some of the network's candidates, so an inner search needs no network of its own for this. */
export function screen(network: Network, grid: Table<i32>, findsEmptied: bool): void {
  listCandidates(network, grid);
  listPairs(network, grid);
  anyRefuted = false;
  anyEmptied = false;
  if (findsEmptied) isEmptied.clear(groupCount);
  for (let first = 0; first < candidates.length; first += LANES) {
    checkDeadline();
    const end = min(first + LANES, candidates.length);
    ons.clear(network.count);
    offs.clear(network.count);
    for (let at = first; at < end; at++) putOn(network, candidates[at], laneBits[at - first]);
    while (followPairs(network));
    noteRefuted(network, first, end);
    if (findsEmptied) noteEmptied(network, grid);
  }
}

function listCandidates(network: Network, grid: Table<i32>): void {
  candidates.length = 0;
  const items = candidates.reserve(network.count);
  let count = 0;
  for (let candidate = 0; candidate < network.count; candidate++) {
    const id = network.ids[candidate];
    isContested[id] = false;
    items[count] = candidate;
    count += (grid[cellOf(id)] >> digitOf(id)) & 1;
  }
  candidates.length = count;
}

function listPairs(network: Network, grid: Table<i32>): void {
  pairs.length = 0;
  for (let group = 0; group < groupCount; group++) {
    const slots = grid[group];
    if (popcnt(slots) !== 2) continue;
    pairs.push(network.member(group, slots));
    pairs.push(network.member(group, slots & (slots - 1)));
  }
}

/** Tells whether anything was new. */
function followPairs(network: Network): bool {
  let changed = false;
  for (let at = 0; at < pairs.length; at++) {
    const candidate = pairs[at];
    const lanes = v128.andnot(offs[pairs[at ^ 1]], ons[candidate]);
    if (!v128.any_true(lanes)) continue;
    putOn(network, candidate, lanes);
    changed = true;
  }
  return changed;
}

// @inline
function putOn(network: Network, candidate: i32, lanes: v128): void {
  const rivals = network.rivals.items;
  const rivalOffs = offs;
  ons[candidate] = v128.or(ons[candidate], lanes);
  for (let at = network.rivalStarts[candidate], end = network.rivalStarts[candidate + 1]; at < end; at++) {
    const rival = rivals[at];
    rivalOffs[rival] = v128.or(rivalOffs[rival], lanes);
  }
}

function noteRefuted(network: Network, first: i32, end: i32): void {
  for (let at = first; at < end; at++) {
    const refuted = v128.any_true(v128.and(offs[candidates[at]], laneBits[at - first]));
    isRefuted[network.ids[candidates[at]]] = refuted;
    if (refuted) anyRefuted = true;
  }
  if (!anyRefuted) return;
  for (let at = 0; at < pairs.length; at++) {
    if (v128.any_true(v128.and(ons[pairs[at]], offs[pairs[at]]))) isContested[network.ids[pairs[at]]] = true;
  }
}

function noteEmptied(network: Network, grid: Table<i32>): void {
  for (let group = 0; group < groupCount; group++) {
    if (grid[group] === 0) continue;
    let lanes = i32x4.splat(-1);
    for (let slots = grid[group]; slots !== 0; slots &= slots - 1)
      lanes = v128.and(lanes, offs[network.member(group, slots)]);
    if (!v128.any_true(lanes)) continue;
    isEmptied[group] = true;
    anyEmptied = true;
  }
}
