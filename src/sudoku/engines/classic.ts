/** The fast engine for classic 9x9 Sudoku, and for no other layout: on one puzzle, or on a run of them. */

import { borrowBytes, copyBytes } from '#host/buffers';
import { CLASSIC_CELLS, ClassicKernel, SOLUTION_BYTES } from '../../kernels/classic.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import type { SearchStats } from '../../runtime/verdict.ts';
import type { PlainRun } from '../input/entry.ts';
import type { Candidates, Grid } from '../model/puzzle.ts';
import { type Engine, SEARCH_STATES, type Search } from './engine.ts';

class ClassicSearch implements Search {
  found = 0;
  private readonly kernel = ClassicKernel.borrow();
  private closed = false;

  constructor(candidates: Candidates) {
    this.kernel.candidates.set(candidates);
    this.kernel.exports.start();
  }

  advance(target: number): ReturnType<Search['advance']> {
    const status = this.kernel.exports.advance(target);
    this.found = this.kernel.exports.foundCount();
    return SEARCH_STATES[status];
  }

  solution(): Grid {
    this.kernel.exports.writeGrid();
    return this.kernel.grid.slice();
  }

  stats(): SearchStats {
    return this.kernel.stats();
  }

  close(): void {
    if (!this.closed) this.kernel.giveBack();
    this.closed = true;
  }
}

export const classicEngine: Engine = (_layout, candidates) => new ClassicSearch(candidates);

/** In place of a count: the puzzle needs more than some 20 ms, and so a search that can pause. */
export const UNDECIDED = -1;

interface RunOptions {
  /** Solutions to look for in each puzzle: 1 to solve it, 2 to prove it unique, or a count's cap. */
  readonly limit: number;
  readonly solutions: boolean;
}

interface RunResults {
  /** For each puzzle, its solutions up to the limit, or `UNDECIDED`. Clashing clues give 0. */
  readonly counts: Int32Array;
  /** If asked for, a line of 82 bytes for each puzzle: its first solution, or itself if none was found. Borrowed bytes. */
  readonly solutions: Uint8Array;
  /** How many of the counts are 1. */
  readonly ones: number;
  readonly stats: SearchStats;
}

/** Solves classic puzzles straight from their bytes, finding for each what `classicEngine` would. */
export function solveRun(
  { bytes, count, stride }: Pick<PlainRun, 'bytes' | 'count' | 'stride'>,
  options: RunOptions,
  deadline: Deadline,
): RunResults {
  const counts = new Int32Array(count);
  const solutions = borrowBytes(options.solutions ? count * SOLUTION_BYTES : 0);
  const kernel = ClassicKernel.borrow();
  const batchSize = Math.min(
    kernel.counts.length,
    1 + Math.floor((kernel.puzzles.length - CLASSIC_CELLS) / stride),
  );
  const onesBefore = kernel.exports.onesCount();
  try {
    kernel.exports.resetStats();
    for (let first = 0; first < count; first += batchSize) {
      const size = Math.min(batchSize, count - first);
      copyBytes(bytes.subarray(first * stride, (first + size - 1) * stride + CLASSIC_CELLS), kernel.puzzles);
      for (let next = 0; next < size; ) {
        deadline.check();
        next = kernel.exports.solveBatch(next, size, stride, options.limit);
      }
      counts.set(kernel.counts.subarray(0, size), first);
      if (options.solutions) {
        copyBytes(kernel.solutions.subarray(0, size * SOLUTION_BYTES), solutions, first * SOLUTION_BYTES);
      }
    }
    return { counts, solutions, ones: kernel.exports.onesCount() - onesBefore, stats: kernel.stats() };
  } finally {
    kernel.giveBack();
  }
}
