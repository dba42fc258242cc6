/**
 * The shortest paths of alternating statements from one start, found breadth first.
 *
 * Two candidates are *partners* if they are alone in a group. A *link* leads from an on, through a rival that is
 * then off, to a partner of that rival, which is on. Each level of the search is one link longer.
 *
 *     31      30 29     15 14       0
 *     | families |  rival  | partner |      the families other than `Mixed` that have the link
 */
import { Table } from '../shared/memory';
import { cellCount, cellOf, digitOf, membershipStarts, memberships, size } from './layout';
import { create, Vector } from './lists';
import { candidateOf, isOn, Network, NONE, off, on } from './network';
import { isRefuted } from './screen';

/** Which links a path may take: those that keep to one digit, those through bivalue cells, or all. */
export enum Family {
  OneDigit,
  Bivalue,
  Mixed,
}

const CANDIDATE_BITS = 15;
const FAMILY_SHIFT = 2 * CANDIDATE_BITS;

/** Both run from `starts[candidate]` up to the next candidate's. A partner is kept as the link through to it. */
let partners = changetype<Vector<i32>>(0);
let partnerStarts = Table.at<i32>(0);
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
/** The bit that a link must have in this search, if any. */
let required = 0;

// @inline
export function rivalIn(link: i32): i32 {
  return partnerIn(link >> CANDIDATE_BITS);
}

// @inline
export function partnerIn(link: i32): i32 {
  return link & ((1 << CANDIDATE_BITS) - 1);
}

// @inline
export function mayTake(link: i32): bool {
  return (link & required) === required;
}

// @inline
function bitOf(family: Family): i32 {
  return family === Family.Mixed ? 0 : (1 << FAMILY_SHIFT) << family;
}

export function hasPartner(candidate: i32, family: Family): bool {
  for (let at = partnerStarts[candidate]; at < partnerStarts[candidate + 1]; at++)
    if ((partners[at] & bitOf(family)) === bitOf(family)) return true;
  return false;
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

/** The grid must have been screened: a candidate without partners can only start a path, and only if it is refuted. */
export function findLinks(network: Network): void {
  partners.length = 0;
  links.length = 0;
  search = 0;
  reachedIn.clear(network.count);
  for (let candidate = 0; candidate < network.count; candidate++) {
    listPartners(network, candidate);
    partnerStarts[candidate + 1] = partners.length;
  }
  for (let candidate = 0; candidate < network.count; candidate++) {
    if (partnerStarts[candidate + 1] > partnerStarts[candidate] || isRefuted[network.ids[candidate]])
      listLinks(network, candidate);
    linkStarts[candidate + 1] = links.length;
  }
}

// @inline
function listPartners(network: Network, candidate: i32): void {
  const cell = cellOf(network.ids[candidate]);
  const digit = digitOf(network.ids[candidate]);
  addPartner(network, candidate, cell, 1 << digit, Family.Bivalue);
  for (let at = membershipStarts[cell]; at < membershipStarts[cell + 1]; at++)
    addPartner(network, candidate, memberships[at].firstGroup + digit, memberships[at].slot, Family.OneDigit);
}

// @inline
function addPartner(network: Network, candidate: i32, group: i32, ownSlot: i32, family: Family): void {
  const others = network.grid[group] & ~ownSlot;
  if (popcnt(others) === 1)
    partners.push(bitOf(family) | (candidate << CANDIDATE_BITS) | network.member(group, others));
}

// @inline
function listLinks(network: Network, candidate: i32): void {
  const firstOutside = network.firstOutsideRival(candidate);
  for (let at = network.rivalStarts[candidate]; at < network.rivalStarts[candidate + 1]; at++) {
    const rival = network.rivals[at];
    const kept = at < firstOutside ? ~bitOf(Family.OneDigit) : -1;
    for (let its = partnerStarts[rival]; its < partnerStarts[rival + 1]; its++)
      if (partnerIn(partners[its]) !== candidate) links.push(partners[its] & kept);
  }
}

/** The first level is the start itself if it is on, and else its partners. */
export function beginPaths(statement: i32, family: Family): void {
  const candidate = candidateOf(statement);
  start = statement;
  required = bitOf(family);
  search++;
  levelStart = 0;
  levelEnd = 0;
  if (isOn(statement)) addToFirstLevel(candidate);
  else {
    for (let at = partnerStarts[candidate]; at < partnerStarts[candidate + 1]; at++)
      if (mayTake(partners[at])) addToFirstLevel(partnerIn(partners[at]));
  }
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
      const link = items[at];
      const partner = partnerIn(link);
      const before = reachedIn[partner];
      const after = select(search, before, mayTake(link));
      ons[count] = partner;
      parents[count] = place;
      parentLinks[count] = link;
      reachedIn[partner] = after;
      count += i32(after !== before);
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
