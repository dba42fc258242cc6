/**
 * Automata, unrolled into a layer of edges for each variable. A value stays while it lies on a path from state 0, before
 * the first layer, to the highest state, after the last (Pesant's regular constraint). Deep in a search few states can be
 * reached, and only their edges are read.
 *
 *   data:  number of states, each layer's first state, the last state, where each state's edges begin, edges
 */

import { Table } from '../shared/memory';
import { addCause } from './causes';
import { Constraint } from './constraint';
import { domainAt, domains, Reason, restrict, rootDomains } from './trail';

@unmanaged
class Edge {
  from: i32;
  to: i32;
  values: u32;
}

const EDGE_BYTES: usize = offsetof<Edge>();
const START = 0;
/** The marks of a state: a path leads to it from the start, and from it to the end. */
const REACHED: u8 = 1;
const FINISHES: u8 = 2;

let marks = Table.at<u8>(0);
/** The states reached, and the edges followed from them, both in the order of their layers. */
let reached = Table.at<i32>(0);
let reachedCount = 0;
let followed = Table.at<Edge>(0);
let followedCount = 0;
/** By layer: how many edges were followed before it. */
let followedBefore = Table.at<i32>(0);

/** No automaton has more than `mostWords` of data. */
export function createAutomata(longest: i32, mostWords: i32): void {
  followedBefore = Table.ofZeros<i32>(longest);
  marks = Table.ofZeros<u8>(mostWords);
  reached = Table.ofZeros<i32>(mostWords);
  followed = changetype<Table<Edge>>(Table.ofZeros<usize>(mostWords));
}

// @inline
function firstEdgeOf(automaton: Constraint, state: i32): usize {
  return automaton.data.addressOf(automaton.data[automaton.length + 2 + state]);
}

// @inline
function begin(automaton: Constraint): void {
  const stateCount = automaton.data[0];
  marks.clear(stateCount);
  marks[stateCount - 1] = FINISHES;
  reached[0] = START;
  reachedCount = 1;
  followedCount = 0;
}

/** Follows the edges with one of `values`, from the states that were reached from number `first` on. */
// @inline
function follow(automaton: Constraint, first: i32, values: u32): void {
  let states = reachedCount;
  let edges = followedCount;
  for (let index = first, last = states; index < last; index++) {
    const end = firstEdgeOf(automaton, reached[index] + 1);
    for (let at = firstEdgeOf(automaton, reached[index]); at < end; at += EDGE_BYTES) {
      followed[edges] = changetype<Edge>(at);
      edges += i32((changetype<Edge>(at).values & values) !== 0);
    }
  }
  for (let index = followedCount; index < edges; index++) {
    const to = followed[index].to;
    reached[states] = to;
    states += ~marks[to] & REACHED;
    marks[to] |= REACHED;
  }
  reachedCount = states;
  followedCount = edges;
}

/** Marks the state before the edge, if the edge has one of `values` and leads to the end. Returns those values. */
// @inline
function stepBack(edge: Edge, values: u32): u32 {
  const bridging = select<u32>(edge.values & values, 0, marks[edge.to] & FINISHES);
  marks[edge.from] |= select<u8>(FINISHES, 0, bridging);
  return bridging;
}

export function propagateAutomaton(automaton: Constraint): void {
  begin(automaton);
  for (let layer = 0, first = 0; layer < automaton.length; layer++) {
    const next = reachedCount;
    followedBefore[layer] = followedCount;
    follow(automaton, first, domains[automaton.variables[layer]]);
    first = next;
  }
  for (let layer = automaton.length - 1, index = followedCount; layer >= 0; layer--) {
    let allowed: u32 = 0;
    for (const first = followedBefore[layer]; index > first; )
      allowed |= stepBack(followed[--index], u32.MAX_VALUE);
    restrict(automaton.variables[layer], allowed, Reason.Automaton, automaton.address);
  }
}

/** Puts the removed values back, and gives each other variable in turn all the values with which no path gets through. */
export function explainAutomaton(automaton: Constraint, variable: i32, values: u32, time: usize): void {
  begin(automaton);
  let at = firstEdgeOf(automaton, automaton.data[0] - 1);
  for (let layer = automaton.length - 1; layer > 0; layer--) {
    const own = automaton.variables[layer];
    const choices = own === variable ? values : domainAt(own, time);
    for (const first = firstEdgeOf(automaton, automaton.data[1 + layer]); at > first; ) {
      at -= EDGE_BYTES;
      stepBack(changetype<Edge>(at), choices);
    }
  }
  for (let layer = 0, first = 0; layer < automaton.length; layer++) {
    const own = automaton.variables[layer];
    const next = reachedCount;
    if (own === variable) follow(automaton, first, values);
    else {
      const saving = valuesThatFinish(automaton, first);
      addCause(own, saving);
      follow(automaton, first, rootDomains[own] & ~saving);
    }
    first = next;
  }
}

/** The values that lead to a state that finishes, from those that were reached from number `first` on. */
function valuesThatFinish(automaton: Constraint, first: i32): u32 {
  let values: u32 = 0;
  for (let index = first; index < reachedCount; index++) {
    const end = firstEdgeOf(automaton, reached[index] + 1);
    for (let at = firstEdgeOf(automaton, reached[index]); at < end; at += EDGE_BYTES) {
      values |= select<u32>(changetype<Edge>(at).values, 0, marks[changetype<Edge>(at).to] & FINISHES);
    }
  }
  return values;
}
