/**
 * Turns a conflict into a clause that keeps it from happening again. Removed values are replaced by their causes, the
 * latest first, until those of the conflict's level all belong to one variable (the first unique implication point of
 * Marques-Silva and Sakallah, on sets of values as in Liu, Kuehlmann and Moskewicz's CAMA).
 */

import { List, Table } from '../shared/memory';
import { bumpActivity } from './activity';
import { addCause, blamed, causes, MAX_DEPTH } from './causes';
import { Clause } from './clauses';
import { Literals } from './literals';
import { explain } from './propagation';
import {
  domainAt,
  EVENT_BYTES,
  Event,
  guessAt,
  lastRemoval,
  level,
  MAX_VALUES,
  now,
  Reason,
  variableCount,
} from './trail';

/** Whether an event follows from the rest of the clause. */
enum Mark {
  Unknown,
  Implied,
  Needed,
}

/** The clause learnt last. Its first literal is the one that it demands; the second is of the next highest level. */
export let learnt = changetype<Literals>(0);
export let learntGlue = 0;
/** The level of its second literal, or 0. */
export let backjumpLevel = 0;

/** The variables met in this conflict, and for each its domain before the last guess; 0 for all others. */
let involved = changetype<List>(0);
let domainsBeforeGuess = Table.at<u32>(0);
/** How many variables have values in the clause that were removed since that guess. */
let unresolved = 0;
let markedEvents = changetype<List>(0);
let levelsSeen = Table.at<bool>(0);

export function createLearning(): void {
  learnt = Literals.withCapacity(variableCount);
  involved = List.withCapacity(variableCount);
  domainsBeforeGuess = Table.ofZeros<u32>(variableCount);
  markedEvents = List.withCapacity(variableCount * MAX_VALUES);
  levelsSeen = Table.ofZeros<bool>(variableCount * MAX_VALUES);
}

/** Gathers the causes that together are contradictory, and returns the highest of their levels. */
export function traceConflict(): i32 {
  const conflict = Event.at(now);
  causes.length = 0;
  addCause(conflict.variable, ~explainAndMarkUsed(conflict, conflict.before));
  let highest = 0;
  for (let at = 0; at < causes.length; at++) {
    highest = max(highest, lastRemoval(causes[at].variable, causes[at].values).level);
  }
  return highest;
}

// @inline
function explainAndMarkUsed(event: Event, values: u32): u32 {
  if (event.reason === Reason.Clause) Clause.at(event.source).used = 1;
  return explain(event, values);
}

/** Works out the clause for the traced conflict, whose level must be the current one. */
export function learn(): void {
  const demanded = resolve();
  learnt.length = 0;
  learnt.push(demanded, blamed[demanded]);
  learntGlue = 1;
  backjumpLevel = 0;
  for (let at = 0; at < involved.length; at++) {
    if (involved.items[at] !== demanded) addLiteral(involved.items[at]);
  }
  clearBlame();
  for (let at = 0; at < markedEvents.length; at++) Event.at(markedEvents.items[at]).mark = u16(Mark.Unknown);
  levelsSeen.clear(level);
  markedEvents.length = 0;
}

/** Like `learn`, but only adds to the activities. */
export function weighConflict(): void {
  resolve();
  clearBlame();
}

function clearBlame(): void {
  for (let at = 0; at < involved.length; at++) {
    blamed[involved.items[at]] = 0;
    domainsBeforeGuess[involved.items[at]] = 0;
  }
  involved.length = 0;
}

/** Walks back along the trail until one variable is left unresolved, and returns it. */
function resolve(): i32 {
  unresolved = 0;
  let event = Event.at(now);
  while (true) {
    blameCauses();
    do event = Event.at(event.time - EVENT_BYTES);
    while ((blamed[event.variable] & event.removed) === 0);
    const variable = event.variable;
    if (unresolved === 1) return variable;
    setBlamed(variable, blamed[variable] & ~explainAndMarkUsed(event, blamed[variable] & event.removed));
  }
}

// @inline
function blameCauses(): void {
  for (let at = 0; at < causes.length; at++) {
    const variable = causes[at].variable;
    if (domainsBeforeGuess[variable] === 0) {
      domainsBeforeGuess[variable] = domainAt(variable, guessAt(level).time);
      involved.push(variable);
    }
    if ((causes[at].values & ~blamed[variable]) === 0) continue;
    bumpActivity(variable, causes[at].values);
    setBlamed(variable, blamed[variable] | causes[at].values);
  }
  causes.length = 0;
}

// @inline
function setBlamed(variable: i32, values: u32): void {
  const recent = domainsBeforeGuess[variable];
  unresolved += i32((values & recent) !== 0) - i32((blamed[variable] & recent) !== 0);
  blamed[variable] = values;
}

/** Adds a variable's blamed values, less the latest ones for as long as the rest of the clause implies their removal. */
function addLiteral(variable: i32): void {
  let values = blamed[variable];
  while (values !== 0) {
    const event = lastRemoval(variable, values);
    if (isImplied(event, MAX_DEPTH)) {
      values &= ~event.removed;
      continue;
    }
    learnt.push(variable, values);
    learntGlue += i32(!levelsSeen[event.level]);
    levelsSeen[event.level] = true;
    if (event.level > backjumpLevel) {
      backjumpLevel = event.level;
      learnt[1].swapWith(learnt[learnt.length - 1]);
    }
    return;
  }
}

/** Whether an event's causes are all in the clause, or are implied in their turn (Sörensson and Biere). */
function isImplied(event: Event, depth: i32): bool {
  if (event.mark !== Mark.Unknown) return event.mark === Mark.Implied;
  // From cages on, explaining costs more than the shorter clause saves.
  if (depth === 0 || event.reason === Reason.Assumption || i32(event.reason) >= Reason.Cage) return false;
  const start = causes.length;
  explain(event, event.removed);
  let implied = true;
  for (let at = start; implied && at < causes.length; at++) {
    const variable = causes[at].variable;
    for (let rest = causes[at].values & ~blamed[variable]; implied && rest !== 0; ) {
      const earlier = lastRemoval(variable, rest);
      implied = isImplied(earlier, depth - 1);
      rest &= ~earlier.removed;
    }
  }
  causes.length = start;
  event.mark = u16(implied ? Mark.Implied : Mark.Needed);
  markedEvents.push(i32(event.time));
  return implied;
}
