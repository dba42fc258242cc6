/** Traces a derived statement back to its assumption: for the size of its proof, and to write the proof. */
import { Table } from '../shared/memory';
import { cellCount, size } from './layout';
import { create, Vector } from './lists';
import { candidateOf, isOn, off, on } from './network';
import { ASSUMPTION, addInference, beginBranch, LEMMA } from './proof';
import { causeIn, Propagation } from './propagation';
import { ANY_SIZE } from './ranks';

/** The statements met in the latest trace, and by statement whether it is among them. */
let met = Table.at<i32>(0);
let metCount = 0;
let isMet = Table.at<bool>(0);
/** The fingerprints of the inner chains that the branches of one proof have counted so far. */
let counted = changetype<Vector<u64>>(0);

export function createAncestry(): void {
  met = Table.ofZeros<i32>(2 * cellCount * size);
  metCount = 0;
  isMet = Table.ofZeros<bool>(2 * cellCount * size);
  counted = create<Vector<u64>>();
}

/** Must come before the first branch of each proof is measured. */
// @inline
export function beginMeasuring(): void {
  counted.length = 0;
}

/**
 * The number of statements needed to reach one, with both ends and those of inner chains that no earlier branch
 * has counted; or any number over `limit` if it is more.
 */
export function measureBranch(propagation: Propagation, assumption: i32, end: i32, limit: i32): i32 {
  const network = propagation.network;
  const lemmas = propagation.lemmas;
  const row = propagation.rowOf(assumption);
  for (let at = 0; at < metCount; at++) isMet[met[at]] = false;
  let count = meet(end, 0);
  let innerSize = 0;
  for (let next = 0; next < count && count + innerSize <= limit; next++) {
    const statement = met[next];
    if (statement === assumption) continue;
    const cause = causeIn(row[statement]);
    if (isOn(statement)) {
      for (let slots = network.grid[cause]; slots !== 0; slots &= slots - 1) {
        const member = network.member(cause, slots);
        count = meet(select(statement, off(member), member === candidateOf(statement)), count);
      }
    } else if (cause >= 0) count = meet(on(cause), count);
    else {
      const lemma = lemmas.list[~cause];
      for (let at = lemma.premiseStart; at < lemma.end; at++) count = meet(lemmas.data[at], count);
      if (lemma.size === 0 || counted.includes(lemma.fingerprint)) continue;
      counted.push(lemma.fingerprint);
      innerSize += lemma.size;
    }
  }
  metCount = count;
  return count + innerSize;
}

/** Adds a statement to the `count` that have been met, unless it is among them, and returns how many there are. */
// @inline
function meet(statement: i32, count: i32): i32 {
  const isNew = !isMet[statement];
  isMet[statement] = true;
  met[count] = statement;
  return count + i32(isNew);
}

/** Writes the statements that one needs, in the order in which they were derived. */
export function writeBranch(propagation: Propagation, assumption: i32, end: i32): void {
  measureBranch(propagation, assumption, end, ANY_SIZE);
  beginBranch(metCount);
  for (let at = propagation.starts[assumption], left = metCount - 1; left > 0; at++) {
    if (!isMet[propagation.trail[at]]) continue;
    writeInference(propagation, assumption, propagation.trail[at]);
    left--;
  }
  writeInference(propagation, assumption, end);
}

function writeInference(propagation: Propagation, assumption: i32, statement: i32): void {
  const network = propagation.network;
  const cause = causeIn(propagation.rowOf(assumption)[statement]);
  const written = network.withId(statement);
  if (statement === assumption) addInference(written, ASSUMPTION);
  else if (cause >= 0) addInference(written, isOn(statement) ? cause : network.ids[cause]);
  else {
    addInference(written, LEMMA);
    propagation.lemmas.write(propagation.lemmas.list[~cause], network);
  }
}
