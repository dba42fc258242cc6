/**
 * The one proof that is being written, as a list of integers. `../../chains.ts` reads it.
 *
 *     proof     = pattern | chain
 *     pattern   = Form base base cover cover                        (groups; an intersection's second is NONE)
 *     chain     = Form Method group tenthsAdded list(id) list(branch)       (the ids are those a cycle removes)
 *     branch    = list(inference)
 *     inference = statement cause | statement LEMMA list(statement) proof   (with the premises of that proof)
 *     list(x)   = length x...
 *
 * Statements hold ids. The cause of an on is the group that it is the last of; that of an off is the id of a rival.
 */
import { Table } from '../shared/memory';
import { groupCount } from './layout';
import { create, Vector } from './lists';
import { Form, Method } from './methods';
import { isOn } from './network';
import { addedForSize } from './ranks';

export const ASSUMPTION = -1;
export const LEMMA = -2;

export let proof = changetype<Vector<i32>>(0);
/** The groups that the proof needs to be as small as they are. */
export let supports = changetype<Vector<i32>>(0);
/** A hash of the statements, by which a chain that serves in several branches is counted only once. */
export let fingerprint: u64 = 0;

let isSupport = Table.at<bool>(0);

export function createProof(): void {
  proof = create<Vector<i32>>();
  supports = create<Vector<i32>>();
  isSupport = Table.ofZeros<bool>(groupCount);
}

export function beginProof(form: Form): void {
  for (let at = 0; at < supports.length; at++) isSupport[supports[at]] = false;
  supports.length = 0;
  proof.length = 0;
  fingerprint = 0;
  proof.push(form);
}

export function beginChain(form: Form, method: Method, group: i32, size: i32): void {
  beginProof(form);
  proof.push(method);
  proof.push(group);
  proof.push(addedForSize(size));
}

export function beginBranch(length: i32): void {
  proof.push(length);
  fingerprint = mix(fingerprint);
}

/** The same statements may arrive in another order under another assumption, so the hash adds them up. */
export function addInference(statement: i32, cause: i32): void {
  proof.push(statement);
  proof.push(cause);
  fingerprint += mix(u64(statement + 1));
  if (isOn(statement) && cause >= 0) addSupport(cause);
}

export function addSupport(group: i32): void {
  if (isSupport[group]) return;
  isSupport[group] = true;
  supports.push(group);
}

// @inline
function mix(value: u64): u64 {
  const product = value * 0x9e3779b97f4a7c15;
  return (product ^ (product >> 29)) * 0xbf58476d1ce4e5b9;
}
