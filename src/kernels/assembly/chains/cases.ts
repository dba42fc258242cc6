/** Forcing chains: a statement is true if its opposite clashes, or if it follows from each of a set of cases. */
import { Table } from '../shared/memory';
import { beginMeasuring, measureBranch, writeBranch } from './ancestry';
import { Find, Findings } from './findings';
import { cellCount, size } from './layout';
import { Form, Method } from './methods';
import { candidateOf, isOn, Network, NONE, off, on, opposite } from './network';
import { addSupport, beginChain, proof } from './proof';
import { depthIn, Propagation } from './propagation';
import { kindOf, rankOf, sizeOf } from './ranks';

/** The assumptions of the proof in hand. */
let cases = Table.at<i32>(0);
let caseCount = 0;
/** The statements that both the first and the last of them lead to. */
let shared = Table.at<i32>(0);

export function createCases(): void {
  cases = Table.ofZeros<i32>(size);
  shared = Table.ofZeros<i32>(cellCount * size + 1);
}

/** The assumption must have been followed. */
export function offerContradiction(propagation: Propagation, findings: Findings, assumption: i32): void {
  const clash = propagation.clashes[assumption];
  if (clash === NONE) return;
  const limit = sizeToBeat(findings.rankToProve(opposite(assumption)), Form.Contradiction);
  const row = propagation.rowOf(assumption);
  if (depthIn(row[clash]) + depthIn(row[opposite(clash)]) > limit) return;
  beginMeasuring();
  let size = measureBranch(propagation, assumption, clash, limit);
  size += measureBranch(propagation, assumption, opposite(clash), limit - size);
  if (size > limit) return;
  findings.add(rankOf(0, size, Form.Contradiction, 0), Form.Contradiction, assumption, clash);
  findings.creditProof(opposite(assumption));
}

/**
 * Offers what all the cases lead to: ons before offs, each in the order of the first case. The subject of a double
 * chain is a candidate, and that of the others a group. The cases must have been followed.
 */
export function offerCases(propagation: Propagation, findings: Findings, form: Form, subject: i32): void {
  listCases(propagation.network, form, subject);
  const trail = propagation.trail.items;
  const row = propagation.rowOf(cases[caseCount - 1]);
  const ends = shared;
  let count = 0;
  for (let at = propagation.starts[cases[0]], end = propagation.ends[cases[0]]; at < end; at++) {
    ends[count] = trail[at];
    count += i32(row[trail[at]] !== 0);
  }
  for (let at = 0; at < count; at++)
    if (isOn(ends[at])) offerConclusion(propagation, findings, form, subject, ends[at]);
  for (let at = 0; at < count; at++)
    if (!isOn(ends[at])) offerConclusion(propagation, findings, form, subject, ends[at]);
}

function offerConclusion(
  propagation: Propagation,
  findings: Findings,
  form: Form,
  subject: i32,
  end: i32,
): void {
  let depths = 0;
  for (let at = 0; at < caseCount; at++) {
    const entry = propagation.rowOf(cases[at])[end];
    if (entry === 0 || propagation.clashes[cases[at]] === end) return;
    depths += depthIn(entry);
  }
  const limit = sizeToBeat(findings.rankToProve(end), form);
  if (depths > limit) return;
  let size = 0;
  beginMeasuring();
  for (let at = 0; at < caseCount; at++) {
    // The branches that are still to be measured need at least their depths.
    depths -= depthIn(propagation.rowOf(cases[at])[end]);
    size += measureBranch(propagation, cases[at], end, limit - size - depths);
    if (size + depths > limit) return;
  }
  findings.add(rankOf(0, size, form, 0), form, subject, end);
  findings.creditProof(end);
}

// @inline
function sizeToBeat(rank: u64, form: Form): i32 {
  return sizeOf(rank) - i32(form >= kindOf(rank));
}

function listCases(network: Network, form: Form, subject: i32): void {
  caseCount = 0;
  if (form === Form.Double) {
    cases[caseCount++] = on(subject);
    cases[caseCount++] = off(subject);
    return;
  }
  for (let slots = network.grid[subject]; slots !== 0; slots &= slots - 1)
    cases[caseCount++] = on(network.member(subject, slots));
}

export function writeForcing(propagation: Propagation, method: Method, find: Find): void {
  const hasGroup = find.form === Form.Cell || find.form === Form.House;
  beginChain(find.form, method, hasGroup ? find.subject : NONE, sizeOf(find.rank));
  if (hasGroup) addSupport(find.subject);
  proof.push(0);
  if (find.form === Form.Contradiction) {
    proof.push(2);
    writeBranch(propagation, find.subject, on(candidateOf(find.end)));
    writeBranch(propagation, find.subject, off(candidateOf(find.end)));
    return;
  }
  listCases(propagation.network, find.form, find.subject);
  proof.push(caseCount);
  for (let at = 0; at < caseCount; at++) writeBranch(propagation, cases[at], find.end);
}
