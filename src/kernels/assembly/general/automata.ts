/**
 * Automata, unrolled into a layer of edges for each variable. A value stays while it lies on a path from state 0, before
 * the first layer, to the highest state, after the last (Pesant's regular constraint).
 *
 *   data:  number of states, where each layer's edges begin, where the last one's end, edges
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

const EDGE_WORDS: i32 = offsetof<Edge>() / sizeof<i32>();
const START = 0;

/** By layer: the values to read. */
let choices = Table.at<u32>(0);
/** By state, all ones or all zeros: whether a path leads to it from the start, and from it to the end. */
let reached = Table.at<i8>(0);
let finishes = Table.at<i8>(0);

export function createAutomata(longest: i32, mostStates: i32): void {
  choices = Table.ofZeros<u32>(longest);
  reached = Table.ofZeros<i8>(mostStates);
  finishes = Table.ofZeros<i8>(mostStates);
}

// @inline
export function stateCountOf(automaton: Constraint): i32 {
  return automaton.data[0];
}

// @inline
function layerStart(automaton: Constraint, layer: i32): i32 {
  return automaton.data[1 + layer];
}

// @inline
function edgeAt(data: Table<i32>, index: i32): Edge {
  return changetype<Edge>(data.addressOf(index));
}

/** Works out `finishes` for the `choices`, and begins `reached`. */
function workBackFromEnd(automaton: Constraint): void {
  const data = automaton.data;
  finishes.clear(stateCountOf(automaton));
  finishes[stateCountOf(automaton) - 1] = -1;
  for (let layer = automaton.length - 1; layer > 0; layer--) {
    const values = choices[layer];
    for (
      let at = layerStart(automaton, layer), end = layerStart(automaton, layer + 1);
      at < end;
      at += EDGE_WORDS
    ) {
      const edge = edgeAt(data, at);
      finishes[edge.from] |= -i8((edge.values & values & i32(finishes[edge.to])) !== 0);
    }
  }
  reached.clear(stateCountOf(automaton));
  reached[START] = -1;
}

/** Follows a layer's edges with `values`. Returns all the values that lead from a reached state to one that finishes. */
function readLayer(automaton: Constraint, layer: i32, values: u32): u32 {
  const data = automaton.data;
  let bridging: u32 = 0;
  for (
    let at = layerStart(automaton, layer), end = layerStart(automaton, layer + 1);
    at < end;
    at += EDGE_WORDS
  ) {
    const edge = edgeAt(data, at);
    const usable = edge.values & i32(reached[edge.from]);
    reached[edge.to] |= -i8((usable & values) !== 0);
    bridging |= usable & i32(finishes[edge.to]);
  }
  return bridging;
}

export function propagateAutomaton(automaton: Constraint): void {
  for (let layer = 0; layer < automaton.length; layer++) choices[layer] = domains[automaton.variables[layer]];
  workBackFromEnd(automaton);
  for (let layer = 0; layer < automaton.length; layer++) {
    const allowed = readLayer(automaton, layer, choices[layer]);
    restrict(automaton.variables[layer], allowed, Reason.Automaton, automaton.address);
  }
}

/** Puts the removed values back, and gives each other variable in turn all the values with which no path gets through. */
export function explainAutomaton(automaton: Constraint, variable: i32, values: u32, time: usize): void {
  for (let layer = 0; layer < automaton.length; layer++) {
    const own = automaton.variables[layer];
    choices[layer] = own === variable ? values : domainAt(own, time);
  }
  workBackFromEnd(automaton);
  for (let layer = 0; layer < automaton.length; layer++) {
    const own = automaton.variables[layer];
    const saving = readLayer(automaton, layer, choices[layer]);
    if (own === variable) continue;
    addCause(own, saving);
    readLayer(automaton, layer, rootDomains[own] & ~saving);
  }
}
