/**
 * The values that each variable can still take, and the trail of events that removed the others.
 *
 * A variable has up to 32 values, and its domain has a bit for each. The first variables are the cells, whose values
 * are the digits, counted from 0. A level is a guess with all that follows from it; level 0 needs no guess.
 */
import { allocate, Table } from '../shared/memory';

export const MAX_VALUES = 32;
/** The busiest tables lie at fixed addresses, which saves a load on each use. `kernels/general.ts` keeps to this limit. */
export const MAX_VARIABLES = 8000;

/** Which rule narrowed a domain. An event's `source` and `detail` mean what is noted here. */
export enum Reason {
  /** A guess, or whatever else is never explained. */
  Assumption,
  /** The source is a cell that took the digit. */
  Peer,
  /** The source is the other variable, and the detail is the table of its values by those of this one. */
  Pair,
  Clause,
  /** The source is a house, and the detail a digit that has no other place in it. */
  HiddenSingle,
  /** The source is an `Overlap`, and the detail is the bit of a digit that is confined to it. */
  Overlap,
  /** The detail is a cell whose digit has one place left among the holders. */
  SubsetSingle,
  Subset,
  Cage,
  /** The detail is 1 if the sum would be too high, and -1 if too low. */
  SumBound,
  SumGap,
  Automaton,
}

/** One narrowing of one domain. Events lie in order in memory, so their addresses serve as times. */
@unmanaged
export class Event {
  variable: i32;
  before: u32;
  /** The values that the reason allows, of which some may have been removed already. */
  allowed: u32;
  /** The time of the variable's previous event, or 0. */
  previous: usize;
  level: i32;
  source: usize;
  detail: i32;
  reason: u16;
  /** For the use of `learning.ts`. */
  mark: u16;

  // @inline
  static at(time: usize): Event {
    return changetype<Event>(time);
  }

  // @inline
  get time(): usize {
    return changetype<usize>(this);
  }

  // @inline
  get removed(): u32 {
    return this.before & ~this.allowed;
  }
}

export const EVENT_BYTES: usize = offsetof<Event>();

export let size = 0;
export let cellCount = 0;
export let variableCount = 0;
export const domains = changetype<Table<u32>>(memory.data(MAX_VARIABLES * sizeof<u32>()));
/** The domains as they stood before the first guess. What they lack needs no mention in a clause. */
export const rootDomains = changetype<Table<u32>>(memory.data(MAX_VARIABLES * sizeof<u32>()));
/** By variable: the time of its latest event, or 0. */
export const latest = changetype<Table<usize>>(memory.data(MAX_VARIABLES * sizeof<usize>()));

export let trailStart: usize = 0;
export let now: usize = 0;
export let level = 0;
/** By level: the time of the guess that began the next one. */
let levelEnds = Table.at<usize>(0);

/** If so, the event at `now` is one that would have emptied a domain. */
export let inConflict = false;

export function createTrail(gridSize: i32, variables: i32): void {
  size = gridSize;
  cellCount = size * size;
  variableCount = variables;
  levelEnds = Table.at<usize>(allocate(variables * MAX_VALUES * sizeof<usize>()));
  trailStart = allocate(usize(variables * MAX_VALUES) * EVENT_BYTES);
}

export function resetTrail(startingDomains: Table<u32>): void {
  domains.copyFrom(startingDomains, variableCount);
  latest.clear(variableCount);
  now = trailStart;
  level = 0;
  inConflict = false;
}

// @inline
export function allDigits(): u32 {
  return (1 << size) - 1;
}

/** Whether a set has no more than one value. */
// @inline
export function isSingle(values: u32): bool {
  return (values & (values - 1)) === 0;
}

/** Leaves a variable only the `allowed` values, or records the conflict if it has none of them. */
// @inline
export function restrict(variable: i32, allowed: u32, reason: Reason, source: usize, detail: i32 = 0): void {
  if (domains[variable] & ~allowed) narrow(variable, allowed, reason, source, detail);
}

function narrow(variable: i32, allowed: u32, reason: Reason, source: usize, detail: i32): void {
  if (inConflict) return;
  const event = Event.at(now);
  const before = domains[variable];
  event.variable = variable;
  event.before = before;
  event.allowed = allowed;
  event.previous = latest[variable];
  event.level = level;
  event.source = source;
  event.detail = detail;
  event.reason = u16(reason);
  event.mark = 0;
  if ((before & allowed) === 0) {
    inConflict = true;
    return;
  }
  domains[variable] = before & allowed;
  latest[variable] = event.time;
  now = event.time + EVENT_BYTES;
}

export function assume(variable: i32, allowed: u32): void {
  restrict(variable, allowed, Reason.Assumption, 0);
}

export function guess(variable: i32, allowed: u32): void {
  if (level === 0) rootDomains.copyFrom(domains, variableCount);
  levelEnds[level++] = now;
  assume(variable, allowed);
}

// @inline
export function guessAt(guessLevel: i32): Event {
  return Event.at(levelEnds[guessLevel - 1]);
}

/** The domain of a variable just before `time`. */
// @inline
export function domainAt(variable: i32, time: usize): u32 {
  let domain = domains[variable];
  for (let at = latest[variable]; at >= time; at = Event.at(at).previous) domain = Event.at(at).before;
  return domain;
}

/** The last event that removed any of `values`. There must be one. */
// @inline
export function lastRemoval(variable: i32, values: u32): Event {
  let event = Event.at(latest[variable]);
  while ((event.before & values) === 0) event = Event.at(event.previous);
  return event;
}

/** Undoes every level above `target`, and forgets any conflict. */
export function cutTrail(target: i32): void {
  const end = levelEnds[target];
  for (let time = now; time > end; ) {
    time -= EVENT_BYTES;
    const event = Event.at(time);
    domains[event.variable] = event.before;
    latest[event.variable] = event.previous;
  }
  now = end;
  level = target;
  inConflict = false;
}
