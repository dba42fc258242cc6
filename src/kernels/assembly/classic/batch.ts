/** Many puzzles, from lines of text to counts and lines of text. */
import { readText, writeDigits } from './convert';
import { solveEight } from './lanes';
import { begin, countRoot, found, latestSolution, nodes, root, SLICE_NODES, Status, search } from './search';

const UNDECIDED = -1;
const LINE_BYTES = 82;
const DIGIT_ONE = 0x31;
const NEWLINE = 0x0a;

/** Some 20 ms. A puzzle that needs more is left to a search that can pause. */
const PUZZLE_NODES = 100_000;

export const BATCH_PUZZLES = 1024;
export const BATCH_BYTES = 96 * 1024;
export const PUZZLES = memory.data(BATCH_BYTES, 16);
export const COUNTS = memory.data(BATCH_PUZZLES * 4, 16);
export const SOLUTIONS = memory.data(BATCH_PUZZLES * LINE_BYTES, 16);

/** After eight puzzles of which singles solve fewer than half, ever more are left to the search, up to this many. */
const MOST_SKIPPED = 1024;
let skipped = 0;
let stillToSkip = 0;

let ones: i64 = 0;

export function onesCount(): f64 {
  return <f64>ones;
}

/** Solves the puzzles from `first` on, for a slice of time or until `end`. Returns the next to solve. */
export function solveBatch(first: i32, end: i32, stride: i32, limit: f64): i32 {
  const lastNode = nodes + SLICE_NODES;
  let index = first;
  /** From bit 0, whether singles have solved this puzzle and the next ones. Above them stands a 1. */
  let ahead: u32 = 1;
  for (; index < end && nodes < lastNode; index++, ahead = max(ahead >> 1, 1)) {
    const puzzle = PUZZLES + index * stride;
    const solution = SOLUTIONS + index * LINE_BYTES;
    if (ahead === 1 && end - index >= 8 && --stillToSkip < 0)
      ahead = 256 | trySingles(puzzle, stride, solution);
    const isSolved = ahead !== 1 && (ahead & 1) !== 0;
    if (isSolved) countRoot();
    const count = isSolved ? 1 : solveLine(puzzle, solution, <i64>limit);
    store<i32>(COUNTS + index * 4, count);
    ones += i64(count === 1);
  }
  return index;
}

function trySingles(puzzles: usize, stride: usize, solutions: usize): u32 {
  const solved = solveEight(puzzles, stride, solutions);
  skipped = popcnt(solved) < 4 ? min(2 * skipped + 1, MOST_SKIPPED) : 0;
  stillToSkip = skipped;
  return solved;
}

function solveLine(puzzle: usize, solution: usize, limit: i64): i32 {
  const lastNode = nodes + PUZZLE_NODES;
  readText(puzzle, root());
  begin();
  if (search(1, lastNode) === Status.Reached) writeDigits(latestSolution(), solution, DIGIT_ONE);
  else memory.copy(solution, puzzle, 81);
  store<u8>(solution, NEWLINE, 81);
  const finished = search(limit, lastNode) !== Status.Paused;
  return finished && found <= i32.MAX_VALUE ? <i32>found : UNDECIDED;
}
