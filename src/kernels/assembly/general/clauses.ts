/**
 * Clauses: literals, each on a variable of its own, of which at least one is true. Only the first two are watched,
 * since a clause can demand nothing while two of its literals are not false (Moskewicz and others, in Chaff).
 * Clauses and their watch lists share the top of memory, which is packed afresh whenever clauses are forgotten.
 */

import { allocate, Lists, releaseFrom, Table, top } from '../shared/memory';
import { addCause } from './causes';
import { LITERAL_BYTES, Literal, Literals } from './literals';
import {
  domains,
  EVENT_BYTES,
  Event,
  inConflict,
  now,
  Reason,
  restrict,
  trailStart,
  variableCount,
} from './trail';

/** Its literals follow it in memory. */
@unmanaged
export class Clause {
  /** The next younger clause, or 0. */
  next: usize;
  /** While clauses are being forgotten: the time of the event that it is the reason for, or 0. */
  event: usize;
  /** How many levels its literals spanned: the fewer, the more useful (Audemard and Simon, in Glucose). */
  glue: u16;
  /** Whether it took part in a conflict since clauses were last forgotten. */
  used: u16;

  // @inline
  static at(address: usize): Clause {
    return changetype<Clause>(address);
  }

  // @inline
  get literals(): Literals {
    return changetype<Literals>(changetype<usize>(this) + offsetof<Clause>());
  }
}

/** An entry in a variable's watch list. A literal, the blocker, follows it: if that is true, so is the clause. */
@unmanaged
class Watch {
  values: u32;
  clause: Clause;

  // @inline
  get blocker(): Literal {
    return changetype<Literal>(changetype<usize>(this) + offsetof<Watch>());
  }
}

const WATCH_WORDS = 4;
/** The glue of a clause that must never be forgotten. */
export const PERMANENT = 0;
const MAX_GLUE = 255;
const rankCounts = Table.at<i32>(memory.data((MAX_GLUE + 1) * sizeof<i32>(), 4));

/** Of the clauses that may be forgotten. */
export let learntCount = 0;
let base: usize = 0;
let oldest: usize = 0;
let youngest: usize = 0;
let watches = changetype<Lists>(0);

/** Claims all the memory that is still free. */
export function createClauses(): void {
  base = top;
}

export function resetClauses(): void {
  releaseFrom(base);
  learntCount = 0;
  oldest = 0;
  watches = Lists.empty(variableCount);
}

/** Keeps a clause, and returns its address. No other literal may have become false later than its first two. */
export function addClause(literals: Literals, glue: i32): usize {
  const clause = append(literals, min(glue, MAX_GLUE));
  watchFirstTwo(clause);
  return changetype<usize>(clause);
}

/** `literals` may be those of an old clause, which lies no lower in memory than the new one will. */
function append(literals: Literals, glue: i32): Clause {
  const bytes = offsetof<Literals>() + literals.length * LITERAL_BYTES;
  const address = allocate(offsetof<Clause>() + bytes);
  if (oldest === 0) oldest = address;
  else Clause.at(youngest).next = address;
  youngest = address;
  const clause = Clause.at(address);
  memory.copy(changetype<usize>(clause.literals), changetype<usize>(literals), bytes);
  clause.next = 0;
  clause.event = 0;
  clause.glue = u16(glue);
  clause.used = 0;
  learntCount += i32(glue !== PERMANENT);
  return clause;
}

function watchFirstTwo(clause: Clause): void {
  watch(clause, clause.literals[0], clause.literals[1]);
  watch(clause, clause.literals[1], clause.literals[0]);
}

// @inline
function watch(clause: Clause, literal: Literal, blocker: Literal): void {
  const entry = changetype<Watch>(watches[literal.variable].extend(WATCH_WORDS));
  entry.values = literal.values;
  entry.clause = clause;
  entry.blocker.copyFrom(blocker);
}

// @inline
export function isWatched(variable: i32): bool {
  return watches[variable].length > 0;
}

/** Visits the clauses whose watched literal on this variable has become false by the loss of `removed`. */
export function propagateClauses(variable: i32, removed: u32): void {
  const list = watches[variable];
  const domain = domains[variable];
  const entryBytes = WATCH_WORDS * sizeof<i32>();
  let end = list.items.addressOf(list.length);
  for (let at = list.items.addressOf(0); at < end; at += entryBytes) {
    const entry = changetype<Watch>(at);
    // One branch for both tests, since it is hard to predict.
    if (i32((entry.values & domain) !== 0) | i32((entry.values & removed) === 0)) continue;
    if (entry.blocker.isTrue) continue;
    const clause = entry.clause;
    const first = clause.literals[0];
    if (first.variable === variable) first.swapWith(clause.literals[1]);
    entry.blocker.copyFrom(first);
    if (first.isTrue) continue;
    if (moveSecondWatch(clause)) {
      // The last entry takes the place of this one.
      end -= entryBytes;
      list.length -= WATCH_WORDS;
      v128.store(at, v128.load(end));
      at -= entryBytes;
    } else {
      restrict(first.variable, first.values, Reason.Clause, changetype<usize>(clause));
      if (inConflict) return;
    }
  }
}

/** Looks for a literal that is not false, to watch in place of the second. */
// @inline
function moveSecondWatch(clause: Clause): bool {
  const literals = clause.literals;
  for (let at = 2, length = literals.length; at < length; at++) {
    if (literals[at].isFalse) continue;
    literals[1].swapWith(literals[at]);
    watch(clause, literals[1], literals[0]);
    return true;
  }
  return false;
}

export function explainClause(clause: Clause): void {
  const literals = clause.literals;
  for (let at = 1; at < literals.length; at++) addCause(literals[at].variable, literals[at].values);
}

/** The lower, the longer a clause is kept. */
// @inline
function rank(clause: Clause): i32 {
  return clause.used ? (clause.glue + 1) / 2 : clause.glue;
}

/** Forgets the less useful half of the learnt clauses, and slides the rest down. */
export function forgetClauses(): void {
  for (let time = trailStart; time < now; time += EVENT_BYTES) {
    if (Event.at(time).reason === Reason.Clause) Clause.at(Event.at(time).source).event = time;
  }
  rankCounts.clear(MAX_GLUE + 1);
  for (let at = oldest; at !== 0; at = Clause.at(at).next) rankCounts[rank(Clause.at(at))]++;
  let cutoff = MAX_GLUE;
  let quota = learntCount / 2;
  while (cutoff > PERMANENT + 1 && rankCounts[cutoff] < quota) quota -= rankCounts[cutoff--];

  let address = oldest;
  resetClauses();
  while (address !== 0) {
    const clause = Clause.at(address);
    const event = clause.event;
    address = clause.next;
    const useless = rank(clause) > cutoff || (rank(clause) === cutoff && quota-- > 0);
    if (useless && event === 0) continue;
    const moved = append(clause.literals, clause.glue);
    if (event !== 0) Event.at(event).source = changetype<usize>(moved);
  }
  for (let at = oldest; at !== 0; at = Clause.at(at).next) watchFirstTwo(Clause.at(at));
}
