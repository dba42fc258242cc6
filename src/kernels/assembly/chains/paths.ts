/**
 * The shortest paths of alternating statements from one start, found breadth first.
 *
 * Two candidates are *partners* if they are alone in a group. A *link* leads from an on, through a rival that is
 * then off, to a partner of that rival, which is on. Each level of the search is one link longer.
 */
import { Table } from '../shared/memory';
import { cellCount, cellOf, digitOf, membershipStarts, memberships, size } from './layout';
import { create, Vector } from './lists';
import { candidateOf, isOn, Network, NONE, off, on } from './network';

/** Where an off may lead to an on. In `OneDigit`, nothing at all is inferred within a cell. */
export enum Family {
  OneDigit,
  Bivalue,
  Mixed,
}

/** Both run from `starts[candidate]` up to the next candidate's. A link is `rival << 16 | partner`. */
export let partners = changetype<Vector<i32>>(0);
export let partnerStarts = Table.at<i32>(0);
export let links = changetype<Vector<i32>>(0);
export let linkStarts = Table.at<i32>(0);

/** The candidates reached as ons. The latest level runs from `levelStart` up to `levelEnd`. */
export let ons = Table.at<i32>(0);
export let levelStart = 0;
export let levelEnd = 0;

/** By place in `ons`: the place of the on before it, and the link from there. */
let parents = Table.at<i32>(0);
let parentLinks = Table.at<i32>(0);
/** By candidate: the latest search that reached it. */
let reachedIn = Table.at<i32>(0);
let search = 0;
let start = 0;

// @inline
export function rivalIn(link: i32): i32 {
  return link >> 16;
}

// @inline
export function partnerIn(link: i32): i32 {
  return link & 0xffff;
}

// @inline
export function hasPartner(candidate: i32): bool {
  return partnerStarts[candidate + 1] > partnerStarts[candidate];
}

export function createPaths(): void {
  const length = cellCount * size + 1;
  partners = create<Vector<i32>>();
  partnerStarts = Table.ofZeros<i32>(length);
  links = create<Vector<i32>>();
  linkStarts = Table.ofZeros<i32>(length);
  ons = Table.ofZeros<i32>(length);
  parents = Table.ofZeros<i32>(length);
  parentLinks = Table.ofZeros<i32>(length);
  reachedIn = Table.ofZeros<i32>(length);
}

export function findLinks(network: Network, family: Family): void {
  partners.length = 0;
  links.length = 0;
  search = 0;
  reachedIn.clear(network.count);
  for (let candidate = 0; candidate < network.count; candidate++) {
    listPartners(network, family, candidate);
    partnerStarts[candidate + 1] = partners.length;
  }
  for (let candidate = 0; candidate < network.count; candidate++) {
    listLinks(network, family, candidate);
    linkStarts[candidate + 1] = links.length;
  }
}

// @inline
function listPartners(network: Network, family: Family, candidate: i32): void {
  const cell = cellOf(network.ids[candidate]);
  const digit = digitOf(network.ids[candidate]);
  if (family !== Family.OneDigit) addPartner(network, cell, 1 << digit);
  if (family === Family.Bivalue) return;
  for (let at = membershipStarts[cell]; at < membershipStarts[cell + 1]; at++)
    addPartner(network, memberships[at].firstGroup + digit, memberships[at].slot);
}

// @inline
function addPartner(network: Network, group: i32, ownSlot: i32): void {
  const others = network.grid[group] & ~ownSlot;
  if (popcnt(others) === 1) partners.push(network.member(group, others));
}

// @inline
function listLinks(network: Network, family: Family, candidate: i32): void {
  const first =
    family === Family.OneDigit ? network.firstOutsideRival(candidate) : network.rivalStarts[candidate];
  for (let at = first; at < network.rivalStarts[candidate + 1]; at++) {
    const rival = network.rivals[at];
    for (let its = partnerStarts[rival]; its < partnerStarts[rival + 1]; its++)
      if (partners[its] !== candidate) links.push((rival << 16) | partners[its]);
  }
}

/** The first level is the start itself if it is on, and else its partners. */
export function beginPaths(statement: i32): void {
  const candidate = candidateOf(statement);
  start = statement;
  search++;
  levelStart = 0;
  levelEnd = 0;
  if (isOn(statement)) addToFirstLevel(candidate);
  else
    for (let at = partnerStarts[candidate]; at < partnerStarts[candidate + 1]; at++)
      addToFirstLevel(partners[at]);
}

function addToFirstLevel(candidate: i32): void {
  if (reachedIn[candidate] === search) return;
  reachedIn[candidate] = search;
  parents[levelEnd] = NONE;
  ons[levelEnd++] = candidate;
}

/** Moves on to the next level, and tells whether there is one. */
export function advance(): bool {
  const items = links.items;
  const end = levelEnd;
  let count = end;
  for (let place = levelStart; place < end; place++) {
    for (let at = linkStarts[ons[place]], last = linkStarts[ons[place] + 1]; at < last; at++) {
      // Every link is written down, and kept only if it leads somewhere new: there is no branch to mispredict.
      const partner = partnerIn(items[at]);
      ons[count] = partner;
      parents[count] = place;
      parentLinks[count] = items[at];
      count += i32(reachedIn[partner] !== search);
      reachedIn[partner] = search;
    }
  }
  levelStart = end;
  levelEnd = count;
  return count > end;
}

/** Adds to `path` the statements from the start to the on at some place in `ons`. */
export function appendPath(place: i32, path: Vector<i32>): void {
  if (parents[place] !== NONE) {
    appendPath(parents[place], path);
    path.push(off(rivalIn(parentLinks[place])));
  } else if (!isOn(start)) path.push(start);
  path.push(on(ons[place]));
}
