/** Solves a batch, handing its runs of plain puzzles to the kernel whole. */

import { returnBytes } from '#host/buffers';
import { SOLUTION_BYTES } from '../kernels/classic.ts';
import type { BulkSink } from '../pipeline/operation.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { addStats } from '../runtime/verdict.ts';
import { type Batch, type Item, itemsAfterBulk } from './batch.ts';
import { solveRun } from './engines/classic.ts';
import { type Answer, conclude, type Question, solutionsNeeded } from './engines/solve.ts';
import type { PlainRun } from './input/entry.ts';
import { entryOfRun, partOfRun } from './input/plain-run.ts';
import type { Grid } from './model/puzzle.ts';

/** Consecutive puzzles of a run that all have a solution. */
export interface SolvedRun {
  /** Of its first puzzle among all, from 1. */
  readonly index: number;
  readonly puzzles: PlainRun;
  /** How many solutions were found for each. */
  readonly counts: Int32Array;
  /** How many have more than one. */
  readonly multiple: number;
  /** The first solution of each, as a line of text. The bytes are used again once the sink returns. */
  readonly solutions: Uint8Array;
}

/** Offers the `sink` the runs that the kernel has solved. What it declines is yielded with its `answer`. */
export const solveInBulk = (
  batch: Batch,
  question: Question,
  deadline: Deadline,
  sink: BulkSink<SolvedRun>,
): Iterable<Item> => itemsAfterBulk(batch, (run, part) => solveWholeRun(run, part, question, deadline, sink));

function* solveWholeRun(
  run: PlainRun,
  { source, index }: Batch,
  question: Question,
  deadline: Deadline,
  sink: BulkSink<SolvedRun>,
): Generator<Item, void> {
  const { counts, solutions, ones, stats } = solveRun(
    run,
    { limit: solutionsNeeded(question), solutions: true },
    deadline,
  );
  addStats(sink.stats, stats);
  const itemOfRun = (k: number, answer?: Answer): Item => ({
    source,
    index: index + k,
    alone: false,
    entry: entryOfRun(run, k),
    answer,
  });
  // The kernel does not say why a puzzle fails, and leaves long searches to one that can pause.
  const isSettled = (count: number): boolean => count === 1 || (count > 1 && !question.diagnose);

  for (let start = 0; start < run.count; ) {
    let end = ones === run.count ? run.count : start;
    let multiple = 0;
    for (; end < run.count && isSettled(counts[end]); end++) if (counts[end] > 1) multiple++;
    const solved = {
      index: index + start,
      puzzles: partOfRun(run, start, end - start),
      counts: counts.subarray(start, end),
      multiple,
      solutions: solutions.subarray(start * SOLUTION_BYTES, end * SOLUTION_BYTES),
    };
    if (end > start && !sink.take(solved)) {
      const grids = gridsOf(solved.solutions);
      for (let k = start; k < end; k++) yield itemOfRun(k, conclude(question, counts[k], grids[k - start]));
    }
    if (end < run.count) yield itemOfRun(end);
    start = end + 1;
  }
  returnBytes(solutions);
}

/** Views of one array, which costs far less than an array for each. */
function gridsOf(lines: Uint8Array): Grid[] {
  const digits = new Uint8Array(lines.length);
  for (let at = 0; at < lines.length; at++) digits[at] = lines[at] & 0x0f;
  const grids: Grid[] = [];
  for (let at = 0; at < lines.length; at += SOLUTION_BYTES)
    grids.push(digits.subarray(at, at + SOLUTION_BYTES - 1));
  return grids;
}
