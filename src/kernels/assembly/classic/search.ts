/** Depth-first search. All its state lies outside the call stack, so that it can pause at any node. */
import { Board } from './board';
import { forgetEndings, recallEnding, rememberEnding } from './endings';
import { FLOOR, Level } from './level';
import { Outcome, prepare, propagate } from './propagate';
import { cellToGuess, failsAudit, forgetDeadEnds, noteDeadEnd } from './traps';

export enum Status {
  Reached,
  Exhausted,
  Paused,
}

/** A millisecond or two. */
export const SLICE_NODES = 8192;

const floor = changetype<Level>(FLOOR);

/** The deepest level at which the search has guessed. The board being looked at is one deeper. */
let deepest = floor;
let atRoot = false;

export let found: i64 = 0;
export let nodes: i64 = 0;
export let guesses: i64 = 0;
export let prunings: i64 = 0;

export function resetStats(): void {
  nodes = 0;
  guesses = 0;
  prunings = 0;
}

/** For a puzzle that was solved without the search, which would have needed one node. */
// @inline
export function countRoot(): void {
  nodes++;
}

/** The board whose cells are to be filled in before `begin`. */
export function root(): Board {
  return floor.deeper.board;
}

export function begin(): void {
  prepare(root());
  forgetEndings();
  forgetDeadEnds();
  deepest = floor;
  atRoot = true;
  found = 0;
}

/** The solution at which `search` has just said `Reached`. */
export function latestSolution(): Board {
  return deepest.deeper.board;
}

/** Searches until `found` reaches `target`, or no guess is left, or `nodes` reaches `lastNode`. */
export function search(target: i64, lastNode: i64): Status {
  let fork = deepest;
  while (found < target && nodes < lastNode) {
    if (!atRoot) {
      fork = backtrack(fork);
      if (fork === floor) break;
      guess(fork);
    }
    atRoot = false;
    fork = visit(fork, target);
  }
  deepest = fork;
  if (found >= target) return Status.Reached;
  return fork === floor && !atRoot ? Status.Exhausted : Status.Paused;
}

/** Goes back to the deepest level that has a digit left to try, or else to the floor. */
// @inline
function backtrack(from: Level): Level {
  let level = from;
  for (; level.untried === 0 && level !== floor; level = level.shallower) {
    if (found === level.foundBefore) continue;
    rememberEnding(level.board, found - level.foundBefore);
    // The search must go on alike whether it has walked through these solutions or skipped them.
    forgetDeadEnds();
  }
  return level;
}

// @inline
function guess(fork: Level): void {
  const digit = fork.untried & -fork.untried;
  fork.deeper.board.assume(fork.board, fork.cell, digit);
  fork.untried ^= digit;
  // The last digit left to a cell is a conclusion, not a guess.
  guesses += i64(fork.untried !== 0);
}

/** Works on the board that lies just deeper than `fork`. Returns the level at which to guess next. */
// @inline
function visit(fork: Level, target: i64): Level {
  nodes++;
  const level = fork.deeper;
  const outcome = propagate(level.board);
  if (outcome === Outcome.Contradiction || (outcome === Outcome.Stuck && failsAudit(level.board))) {
    prunings++;
    noteDeadEnd(fork.cell);
    return fork;
  }
  const solutions = outcome === Outcome.Solved ? 1 : skippableSolutions(level.board, target - found);
  if (solutions > 0) {
    found += solutions;
    forgetDeadEnds();
    return fork;
  }
  const cell = cellToGuess(level.board);
  level.cell = cell;
  level.untried = level.board.candidates(cell);
  level.foundBefore = found;
  return level;
}

/** The count of a known ending, unless it holds the last solution wanted, which the caller may ask to see. */
// @inline
function skippableSolutions(board: Board, wanted: i64): i64 {
  if (found === 0 || wanted <= 2) return 0;
  const solutions = recallEnding(board);
  return solutions < wanted ? solutions : 0;
}
