/** Chains and cycles that alternate between on and off, on the grid as it stands. */
import { Table } from '../shared/memory';
import { addTarget, clearTargets, createCycles, findRemoved, removed } from './cycles';
import { Find, Findings } from './findings';
import { checkDeadline } from './host';
import { cellCount, size } from './layout';
import { create, Vector } from './lists';
import { Form, Method } from './methods';
import { candidateOf, isOn, Network, NONE, off, on, opposite } from './network';
import {
  advance,
  appendPath,
  beginPaths,
  createPaths,
  Family,
  findLinks,
  hasPartner,
  levelEnd,
  levelStart,
  linkStarts,
  links,
  mayTake,
  ons,
  partnerIn,
  rivalIn,
} from './paths';
import { ASSUMPTION, addInference, addSupport, beginBranch, beginChain, proof } from './proof';
import { rankOf, sizeOf, sizeToMatch } from './ranks';
import { isContested, isRefuted } from './screen';

const SMALLEST_SIZE = 4;

/** From each start, the scale tries a cycle, then a chain from its on, then a chain from its off. */
enum Turn {
  Cycle,
  FromOn,
  FromOff,
}

let network = changetype<Network>(0);
let findings = changetype<Findings>(0);
let family = Family.Mixed;
/** The path in hand, and those of the finds, one after another. A cycle's last statement leads to its first. */
let path = changetype<Vector<i32>>(0);
let keptPaths = changetype<Vector<i32>>(0);
/** The candidates that something will remove. */
let refuted = changetype<Vector<i32>>(0);
/** By candidate: the latest start that it is a rival of. */
let rivalOf = Table.at<i32>(0);

export function createAlternating(): void {
  createPaths();
  createCycles();
  path = create<Vector<i32>>();
  keptPaths = create<Vector<i32>>();
  refuted = create<Vector<i32>>();
  rivalOf = Table.ofZeros<i32>(cellCount * size);
}

/**
 * The grid must have been screened. Whatever any family removes, a mixed chain from an on removes too. So those are
 * sought first, and their sizes bound all the other searches.
 */
export function findAlternating(within: Network, into: Findings): void {
  network = within;
  findings = into;
  keptPaths.length = 0;
  refuted.length = 0;
  clearTargets();
  for (let candidate = 0; candidate < network.count; candidate++) {
    rivalOf[candidate] = NONE;
    if (!isRefuted[network.ids[candidate]]) continue;
    refuted.push(candidate);
    addTarget(network.ids[candidate]);
  }
  if (refuted.length === 0) return;
  findLinks(network);
  findChainsFromOns(Family.Mixed);
  findChainsFromOns(Family.OneDigit);
  findCyclesAndChainsFromOffs(Family.OneDigit);
  findCyclesAndChainsFromOffs(Family.Bivalue);
  findCyclesAndChainsFromOffs(Family.Mixed);
}

function findChainsFromOns(among: Family): void {
  family = among;
  for (let at = 0; at < refuted.length; at++) findChainFromOn(refuted[at]);
}

function findCyclesAndChainsFromOffs(among: Family): void {
  family = among;
  checkDeadline();
  let rankToBeat: u64 = 0;
  for (let at = 0; at < refuted.length; at++)
    rankToBeat = max(rankToBeat, findings.rankToRemove(refuted[at]));
  const cycleLimit = sizeToMatch(rankToBeat, baseRating(cycleForm()));
  for (let start = 0; start < network.count; start++) {
    if (!isContested[network.ids[start]] || !hasPartner(start, family)) continue;
    findCycles(start, cycleLimit);
    if (family !== Family.Bivalue) findChainFromOff(start);
  }
}

function findChainFromOn(start: i32): void {
  const limit = sizeToMatch(findings.rankToRemove(start), baseRating(chainForm()));
  for (let at = network.rivalStarts[start]; at < network.rivalStarts[start + 1]; at++)
    rivalOf[network.rivals[at]] = start;
  beginPaths(on(start), family);
  for (let size = SMALLEST_SIZE; size <= limit && advance(); size += 2) {
    for (let place = levelStart; place < levelEnd; place++) {
      if (rivalOf[ons[place]] !== start) continue;
      takePath(place);
      path.push(off(start));
      offerChain(Turn.FromOn);
      return;
    }
  }
}

function findChainFromOff(start: i32): void {
  for (let at = network.rivalStarts[start]; at < network.rivalStarts[start + 1]; at++)
    if (!isRefuted[network.ids[network.rivals[at]]]) return;
  const limit = sizeToMatch(findings.rankToProve(on(start)), baseRating(chainForm()));
  beginPaths(off(start), family);
  for (let size = SMALLEST_SIZE; size <= limit && advance(); size += 2) {
    for (let place = levelStart; place < levelEnd; place++) {
      if (ons[place] !== start) continue;
      takePath(place);
      offerChain(Turn.FromOff);
      return;
    }
  }
}

function findCycles(start: i32, limit: i32): void {
  beginPaths(on(start), family);
  for (let size = SMALLEST_SIZE; size <= limit && advance(); size += 2) {
    for (let place = levelStart; place < levelEnd; place++) {
      for (let at = linkStarts[ons[place]]; at < linkStarts[ons[place] + 1]; at++)
        if (partnerIn(links[at]) === start && mayTake(links[at])) offerCycle(place, off(rivalIn(links[at])));
    }
  }
}

function takePath(place: i32): void {
  path.length = 0;
  appendPath(place, path);
}

function offerChain(turn: Turn): void {
  const conclusion = opposite(path[0]);
  const rank = rankOfPath(chainForm(), turn);
  if (rank >= findings.rankToProve(conclusion)) return;
  keepPath(rank, chainForm());
  findings.creditProof(conclusion);
}

/** A cycle as good as the best is kept too, for the caller may choose between equals. */
function offerCycle(place: i32, last: i32): void {
  takePath(place);
  if (path.includes(last)) return;
  path.push(last);
  findRemoved(network, path);
  const rank = rankOfPath(cycleForm(), Turn.Cycle);
  let isWanted = false;
  for (let at = 0; at < removed.length; at++) if (rank <= findings.rankToRemove(removed[at])) isWanted = true;
  if (!isWanted) return;
  keepPath(rank, cycleForm());
  for (let at = 0; at < removed.length; at++) findings.credit(removed[at]);
}

/** Ratings below 7 must not depend on the order of the scan, so their cycles tie wherever they start. */
function rankOfPath(form: Form, turn: Turn): u64 {
  const order = form === Form.XCycle || form === Form.XyCycle ? 0 : 3 * candidateOf(path[0]) + turn;
  return rankOf(baseRating(form), path.length, family, order);
}

function keepPath(rank: u64, form: Form): void {
  findings.add(rank, form, keptPaths.length, NONE);
  keptPaths.append(path, 0, path.length);
}

function chainForm(): Form {
  return family === Family.Mixed ? Form.MixedChain : Form.XChain;
}

function cycleForm(): Form {
  if (family === Family.Mixed) return Form.MixedCycle;
  return family === Family.OneDigit ? Form.XCycle : Form.XyCycle;
}

function baseRating(form: Form): i32 {
  if (form === Form.XChain) return 66;
  return form === Form.XCycle || form === Form.XyCycle ? 65 : 70;
}

/** Writes the proof of a find of the latest search. */
export function writeAlternating(find: Find): void {
  const size = sizeOf(find.rank);
  const isCycle = find.form !== Form.XChain && find.form !== Form.MixedChain;
  path.length = 0;
  path.append(keptPaths, find.subject, find.subject + size);
  removed.length = 0;
  if (isCycle) {
    findRemoved(network, path);
    path.push(path[0]);
  }
  beginChain(find.form, Method.Alternating, NONE, size);
  proof.push(removed.length);
  for (let at = 0; at < removed.length; at++) proof.push(network.ids[removed[at]]);
  proof.push(1);
  beginBranch(path.length);
  addInference(network.withId(path[0]), ASSUMPTION);
  for (let at = 1; at < path.length; at++) {
    const before = candidateOf(path[at - 1]);
    const group = network.sharedGroup(before, candidateOf(path[at]), isOn(path[at]));
    addInference(network.withId(path[at]), isOn(path[at]) ? group : network.ids[before]);
    // The scale reads a cycle in both directions, and so counts the groups of its weak links too.
    if (isCycle && group !== NONE) addSupport(group);
  }
}
