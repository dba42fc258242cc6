/** Solves a batch, handing its runs of plain puzzles to the kernel whole. */

import { returnBytes } from '#host/buffers';
import { SOLUTION_BYTES } from '../kernels/classic.ts';
import type { Deadline } from '../runtime/deadline.ts';
import type { SearchStats } from '../runtime/verdict.ts';
import { type Batch, countOf, entryOfRun, type Item, itemsOf } from './batch.ts';
import { solveRun } from './engines/classic-run.ts';
import { type Answer, conclude, type Question, solutionsNeeded, solveEntry } from './engines/solve.ts';
import type { PlainRun } from './input/entry.ts';
import { partOfRun } from './input/plain-run.ts';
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
  /** The first solution of each, as a line of text. The bytes are used again once the listener returns. */
  readonly solutions: Uint8Array;
}

interface BatchListener {
  onAnswer(item: Item, answer: Answer): void;
  /** Is offered some puzzles in bulk, and returns false to get their answers instead. */
  onSolved?(run: SolvedRun): boolean;
  onStats?(stats: SearchStats): void;
}

export function solveBatch(
  batch: Batch,
  question: Question,
  deadline: Deadline,
  listener: BatchListener,
): void {
  let { index } = batch;
  for (const entry of batch.entries) {
    const part = { ...batch, index, entries: [entry] };
    if (entry.kind === 'run' && !question.engine && !batch.alone) {
      solveWholeRun(entry, part, question, deadline, listener);
    } else {
      for (const item of itemsOf(part)) listener.onAnswer(item, solveEntry(item.entry, question, deadline));
    }
    index += countOf(entry);
  }
}

function solveWholeRun(
  run: PlainRun,
  { source, index }: Batch,
  question: Question,
  deadline: Deadline,
  listener: BatchListener,
): void {
  const { counts, solutions, ones, stats } = solveRun(
    run,
    { limit: solutionsNeeded(question), solutions: true },
    deadline,
  );
  listener.onStats?.(stats);
  const itemAt = (k: number): Item => ({ source, index: index + k, alone: false, entry: entryOfRun(run, k) });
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
    if (end > start && !listener.onSolved?.(solved)) {
      const grids = gridsOf(solved.solutions);
      for (let k = start; k < end; k++) {
        listener.onAnswer(itemAt(k), conclude(question, counts[k], grids[k - start]));
      }
    }
    if (end < run.count) {
      const item = itemAt(end);
      listener.onAnswer(item, solveEntry(item.entry, question, deadline));
    }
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
