/**
 * The general solver: conflict-driven clause learning over variables whose domains are bit masks.
 *
 * A model is loaded once: `reserveModel`, a write of its words, and `loadModel`. After that, each `start` begins a
 * search that owes nothing to the ones before it.
 */

import { allocate, BOTTOM, List, releaseFrom, Table } from '../shared/memory';
import { createActivity } from './activity';
import { createAutomata } from './automata';
import { createBranching } from './branching';
import { createCauses } from './causes';
import { addClause, createClauses, PERMANENT, resetClauses } from './clauses';
import { Constraint, Kind } from './constraint';
import { createLearning, learnt } from './learning';
import { findOverlaps } from './overlaps';
import { addPair, addPeers, createPairs } from './pairs';
import { propagate, resetPropagation } from './propagation';
import { createQueue } from './queue';
import { resetSearch } from './search';
import { createSums } from './sums';
import { orderDigits } from './symmetry';
import { assume, cellCount, createTrail, domains, inConflict, MAX_VALUES, resetTrail } from './trail';

export { variableActivity } from './activity';
export { advance, conflicts, found, guesses, nodes } from './search';

/** The model: a domain for each variable, and then the constraints. */
let words = Table.at<u32>(0);
let wordCount = 0;
let modelClauses = changetype<List>(0);
/** A word for each cell: candidates on the way in, and digits on the way out. */
let grid = Table.at<u32>(0);

/** Returns the address at which to write the model. */
export function reserveModel(length: i32): usize {
  releaseFrom(BOTTOM);
  wordCount = length;
  words = Table.at<u32>(allocate(length * sizeof<u32>()));
  return words.addressOf(0);
}

/** Returns the address of the grid. */
export function loadModel(size: i32, variableCount: i32): usize {
  createTrail(size, variableCount);
  createPairs();
  modelClauses = List.withCapacity(0);
  const groups = List.withCapacity(0);
  const houses = List.withCapacity(0);
  const queued = List.withCapacity(0);
  let longest = variableCount;
  let largestAutomaton = 0;
  let hasSums = false;
  let constraint = Constraint.at(words.addressOf(variableCount));
  for (; constraint.address < words.addressOf(wordCount); constraint = constraint.next) {
    const kind = constraint.kind;
    const isGroup = kind === Kind.House || kind === Kind.Cage;
    if (kind === Kind.House) houses.push(i32(constraint.address));
    if (isGroup) groups.push(i32(constraint.address));
    if (isGroup || kind === Kind.AllDifferent) addPeers(constraint);
    if (kind === Kind.Pair) addPair(constraint);
    else if (kind === Kind.Clause) modelClauses.push(i32(constraint.address));
    else if (kind !== Kind.AllDifferent) queued.push(i32(constraint.address));
    if (kind === Kind.Automaton) largestAutomaton = max(largestAutomaton, constraint.dataLength);
    if (kind === Kind.Sum) hasSums = true;
    longest = max(longest, constraint.length);
  }
  findOverlaps(groups);
  createQueue(queued);
  createSums(longest);
  createAutomata(longest, largestAutomaton);
  createCauses(longest + MAX_VALUES);
  createLearning();
  createActivity();
  // Sums speak of cells and not of places, so under them it does not pay to guess among places.
  const housesForPlaces = hasSums ? List.withCapacity(0) : houses;
  createBranching(housesForPlaces);
  grid = Table.ofZeros<u32>(cellCount);
  createClauses();
  return grid.addressOf(0);
}

/** Begins a search within the candidates in the grid, for one order only of the digits in `freeDigits`. */
export function start(freeDigits: u32): void {
  resetTrail(words);
  resetClauses();
  for (let index = 0; index < modelClauses.length; index++) {
    const clause = Constraint.at(modelClauses.items[index]);
    learnt.length = 0;
    for (let at = 0; at < clause.length; at++) learnt.push(clause.variables[at], clause.data[at]);
    if (learnt.length === 1) assume(learnt[0].variable, learnt[0].values);
    else addClause(learnt, PERMANENT);
  }
  orderDigits(freeDigits);
  for (let cell = 0; cell < cellCount; cell++) assume(cell, grid[cell]);
  resetPropagation();
  resetSearch();
}

/** Removes from the grid the candidates that need no guess to rule out. Returns false if there can be no solution. */
export function narrowGrid(): bool {
  start(0);
  propagate();
  grid.copyFrom(domains, cellCount);
  return !inConflict;
}

/** Writes the digits, from 1, of the solution just reached into the grid. */
export function writeSolution(): void {
  for (let cell = 0; cell < cellCount; cell++) grid[cell] = ctz(domains[cell]) + 1;
}
