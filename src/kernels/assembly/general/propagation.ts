/** Draws every conclusion from the trail, cheapest first, and says afterwards how each was drawn. */

import { Table } from '../shared/memory';
import { explainAutomaton, propagateAutomaton } from './automata';
import { explainCage, explainRequiredDigits, propagateCage } from './cages';
import { addCause } from './causes';
import { Clause, explainClause, isWatched, propagateClauses } from './clauses';
import { Constraint, Kind } from './constraint';
import { explainHiddenSingle, propagateHouse } from './houses';
import { explainOverlap, Overlap } from './overlaps';
import { explainPair, propagatePairs } from './pairs';
import { clearQueue, dismissLast, nextConstraint, wakeConstraints } from './queue';
import { explainSubset, propagateSubset } from './subsets';
import { explainSumBound, explainSumGap, propagateSum } from './sums';
import {
  cutTrail,
  domains,
  EVENT_BYTES,
  Event,
  inConflict,
  isSingle,
  latest,
  level,
  MAX_VARIABLES,
  now,
  Reason,
  variableCount,
} from './trail';

/** The events before this time have been propagated. */
let head: usize = 0;
/** By variable: the values of events that were passed over. After a conflict it may hold more, which does no harm. */
const unheeded = changetype<Table<u32>>(memory.data(MAX_VARIABLES * sizeof<u32>()));

/** Begins a search, in which every constraint has yet to look at the starting domains. */
export function resetPropagation(): void {
  head = now;
  unheeded.clear(variableCount);
  clearQueue();
  for (let variable = 0; variable < variableCount; variable++) propagateVariable(variable, u32.MAX_VALUE);
}

function propagateVariable(variable: i32, removed: u32): void {
  propagatePairs(variable);
  if (isWatched(variable)) propagateClauses(variable, removed);
  wakeConstraints(variable);
}

/** Runs until nothing more follows, or to a conflict. Returns how many events and constraints it looked at. */
export function propagate(): i32 {
  let work = 0;
  // The end of the events that need not wake the constraint that made them.
  let ownEnd: usize = 0;
  for (; !inConflict; work++) {
    if (head < now) {
      const variable = Event.at(head).variable;
      // Of several events on one variable, the last does for all.
      const removed = unheeded[variable] | Event.at(head).removed;
      const isLast = latest[variable] === head;
      unheeded[variable] = isLast ? 0 : removed;
      if (isLast) propagateVariable(variable, removed);
      head += EVENT_BYTES;
      if (head === ownEnd) dismissLast();
      continue;
    }
    const constraint = Constraint.at(nextConstraint());
    if (constraint.address === 0) break;
    if (constraint.kind === Kind.House) propagateHouse(constraint);
    else if (constraint.kind === Kind.Cage) propagateCage(constraint);
    else if (constraint.kind === Kind.Sum) propagateSum(constraint);
    else if (constraint.kind === Kind.Subset) propagateSubset(constraint);
    else propagateAutomaton(constraint);
    if (head < now && isDoneForNow(constraint)) ownEnd = now;
    // Long lists of sets or edges take their time.
    work += constraint.dataLength >> 6;
  }
  return work;
}

/** A cage or an automaton gains little by running again on its own results, but has to check its last values. */
function isDoneForNow(constraint: Constraint): bool {
  if (constraint.kind !== Kind.Cage && constraint.kind !== Kind.Automaton) return false;
  for (let at = 0; at < constraint.length; at++)
    if (!isSingle(domains[constraint.variables[at]])) return true;
  return false;
}

/** Returns to the state at the end of a lower level. */
export function backtrack(target: i32): void {
  if (target === level) return;
  cutTrail(target);
  head = now;
  clearQueue();
}

/**
 * Adds the causes for which an event removed `values`. Returns the values that those causes rule out, which may be
 * more. Nothing is explained until a conflict needs it (lazy clause generation, after Ohrimenko, Stuckey and Codish).
 */
export function explain(event: Event, values: u32): u32 {
  const variable = event.variable;
  const constraint = Constraint.at(event.source);
  switch (i32(event.reason)) {
    case Reason.Peer:
      addCause(i32(event.source), event.allowed);
      break;
    case Reason.Clause:
      explainClause(Clause.at(event.source));
      break;
    case Reason.HiddenSingle:
      explainHiddenSingle(constraint, variable, event.detail);
      break;
    case Reason.Overlap: {
      const overlap = changetype<Overlap>(event.source);
      explainOverlap(overlap, event.detail);
      if (overlap.group.kind === Kind.Cage) explainRequiredDigits(overlap.group, event.detail, event.time);
      break;
    }
    case Reason.SubsetSingle:
      explainSubset(constraint, variable, event.allowed);
      addCause(event.detail, ~event.allowed);
      break;
    case Reason.Subset:
      explainSubset(constraint, variable, values);
      return values;
    case Reason.Pair:
      explainPair(i32(event.source), Table.at<u32>(event.detail), values);
      return values;
    case Reason.Cage:
      explainCage(constraint, variable, values, event.time);
      return values;
    case Reason.SumBound:
      return explainSumBound(constraint, event.detail, variable, values, event.time);
    case Reason.SumGap:
      explainSumGap(constraint, variable, values, event.time);
      return values;
    case Reason.Automaton:
      explainAutomaton(constraint, variable, values, event.time);
      return values;
  }
  return ~event.allowed;
}
