/**
 * The search: guess, propagate, learn from each conflict, and now and then start afresh with what was learnt. Where
 * the clauses prove to be of little use, it backtracks without them.
 */
import { decayActivity, resetActivity } from './activity';
import { countOpenVariables, guessToFill, guessToRefute, rememberValues, resetBranching } from './branching';
import { addClause, forgetClauses, learntCount, PERMANENT } from './clauses';
import { backjumpLevel, learn, learnt, learntGlue, traceConflict, weighConflict } from './learning';
import { backtrack, propagate } from './propagation';
import { assume, cellCount, guessAt, inConflict, level, Reason, restrict, size } from './trail';

enum Outcome {
  Reached,
  Exhausted,
  Paused,
}

/** A few milliseconds' worth of what `propagate` counts. */
const SLICE_WORK = 10_000;
/** In conflicts. */
const RESTART_UNIT = 300;
/** Half the clauses are forgotten at a limit, which then rises. The first two are for each cell of the grid. */
const FIRST_CLAUSE_LIMIT = 7;
const CLAUSE_LIMIT_STEP: f32 = 0.15;
const LAST_CLAUSE_LIMIT = 20_000;
/** So many solutions are each ruled out by a clause, which leaves the search free to restart. */
const BLOCKED_SOLUTIONS = 8;
/** Where solutions outnumber conflicts, clauses only slow the search down, so solutions wear them away too. */
const SOLUTIONS_PER_PURGE = 128;
const FEW_CLAUSES = 32;
/** Up to this size, a search that is made for refuting grids finds solutions well enough too. */
const LARGEST_EASY_TO_FILL = 9;
/** After so many conflicts, the clauses learnt from them are judged. */
const TRIAL_CONFLICTS = 1000;
/** The trial restarts often and lets no activity fade, so that it ends with a view of the whole puzzle. */
const TRIAL_RESTART = 30;
/** Clauses that let the search jump over fewer levels than this, in the whole trial, save less than they cost. */
const FEW_JUMPS = 150;
/** Learning resumes after so many conflicts, since some puzzles are out of reach without it. */
const PLAIN_CONFLICTS = 200_000;
/** Without learning, one conflict in so many is traced, to keep the activities up to date. */
const WEIGHING_INTERVAL = 8;
/** How often the clauses are halved when learning stops. */
const PURGES = 10;

export let found: f64 = 0;
export let nodes: f64 = 0;
export let guesses: f64 = 0;
export let conflicts: f64 = 0;

let exhausted = false;
let atSolution = false;
/** No backjump or restart may go below this level, since the levels up to it record which solutions are done. */
let floor = 0;
let restarts = 0;
let conflictsToRestart = 0;
let clauseLimit = 0;
/** Whether learning is still on trial, and how many levels its clauses have jumped over. */
let onTrial = false;
let jumps = 0;
/** How many more conflicts are to be met by plain backtracking. */
let plainConflicts = 0;

export function resetSearch(): void {
  resetActivity();
  resetBranching();
  found = nodes = guesses = conflicts = 0;
  exhausted = atSolution = false;
  floor = restarts = jumps = plainConflicts = 0;
  onTrial = size <= LARGEST_EASY_TO_FILL;
  conflictsToRestart = onTrial ? TRIAL_RESTART : RESTART_UNIT;
  clauseLimit = FIRST_CLAUSE_LIMIT * cellCount;
}

/** Searches for one slice, or until `target` solutions are found. */
export function advance(target: f64): Outcome {
  for (let work = 0; found < target; work++) {
    if (exhausted) return Outcome.Exhausted;
    if (work > SLICE_WORK) return Outcome.Paused;
    if (atSolution) leaveSolution();
    else work += step();
  }
  return Outcome.Reached;
}

function step(): i32 {
  nodes++;
  const work = propagate();
  if (!inConflict) branch();
  else if (plainConflicts > 0) backtrackPlainly();
  else resolveConflict();
  return work;
}

function branch(): void {
  if (onTrial && conflicts >= TRIAL_CONFLICTS) judgeLearning();
  if (conflictsToRestart === 0) restart();
  if (countOpenVariables() === 0) {
    found++;
    atSolution = true;
    return;
  }
  if (learntCount >= clauseLimit) {
    forgetClauses();
    const raised = min(clauseLimit + i32(CLAUSE_LIMIT_STEP * f32(cellCount)), LAST_CLAUSE_LIMIT);
    // Whatever could not be forgotten, there must be room for new clauses.
    clauseLimit = max(raised, learntCount + cellCount);
  }
  guesses++;
  if (isFilling()) guessToFill();
  else guessToRefute(plainConflicts === 0);
}

function isFilling(): bool {
  if (found >= conflicts) return true;
  // Nobody knows beforehand whether a solution or a proof is due, so the two take turns that double in length.
  return size > LARGEST_EASY_TO_FILL && clz(restarts) % 2 === 0;
}

function resolveConflict(): void {
  conflicts++;
  conflictsToRestart = max(conflictsToRestart - 1, 0);
  const culprit = level <= floor ? level : traceConflict();
  if (culprit <= floor) {
    reverseGuess(culprit);
    return;
  }
  backtrack(culprit);
  learn();
  if (onTrial) jumps += level - 1 - backjumpLevel;
  else decayActivity();
  if (size > LARGEST_EASY_TO_FILL) rememberValues();
  applyLearnt(learntGlue, backjumpLevel);
}

function judgeLearning(): void {
  onTrial = false;
  if (jumps >= FEW_JUMPS || isFilling()) return;
  plainConflicts = PLAIN_CONFLICTS;
  // The first guesses will never be taken back, so they are made anew from all the activity so far.
  restart();
  for (let purge = 0; purge < PURGES; purge++) forgetClauses();
}

function backtrackPlainly(): void {
  conflicts++;
  if (--plainConflicts % WEIGHING_INTERVAL === 0 && level > 0) {
    backtrack(traceConflict());
    if (level > 0) weighConflict();
    decayActivity();
  }
  reverseGuess(level);
}

/** Jumps back to the level where the learnt clause first demands its first literal, and makes that true. */
function applyLearnt(glue: i32, target: i32): void {
  backtrack(max(floor, target));
  const demanded = learnt[0];
  if (learnt.length === 1) assume(demanded.variable, demanded.values);
  else restrict(demanded.variable, demanded.values, Reason.Clause, addClause(learnt, glue));
}

function leaveSolution(): void {
  atSolution = false;
  if (u64(found) % SOLUTIONS_PER_PURGE === 0 && learntCount > FEW_CLAUSES) forgetClauses();
  if (level === 0 || found > BLOCKED_SOLUTIONS) {
    reverseGuess(level);
    return;
  }
  learnt.length = 0;
  for (let at = level; at > 0; at--) learnt.include(guessAt(at).variable, ~guessAt(at).allowed);
  applyLearnt(PERMANENT, level - 1);
}

/**
 * Everything under the guess of this level is done, so its opposite holds from now on. This lists any number of
 * solutions in fixed memory (Gebser, Kaufmann, Neumann and Schaub).
 */
function reverseGuess(doneLevel: i32): void {
  exhausted = doneLevel === 0;
  if (exhausted) return;
  const variable = guessAt(doneLevel).variable;
  const guessed = guessAt(doneLevel).allowed;
  floor = doneLevel - 1;
  backtrack(floor);
  assume(variable, ~guessed);
}

function restart(): void {
  backtrack(floor);
  conflictsToRestart = onTrial ? TRIAL_RESTART : RESTART_UNIT * luby(++restarts + 1);
}

/** 1, 1, 2, 1, 1, 2, 4, 1, ...: a schedule that is never far from the best (Luby, Sinclair and Zuckerman). */
function luby(index: i32): i32 {
  const half = 1 << (31 - clz(index));
  return index === 2 * half - 1 ? half : luby(index - half + 1);
}
