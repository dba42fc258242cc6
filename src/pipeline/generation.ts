/** Runs the generator of any game over threads. */

import { onTimeout } from '../runtime/deadline.ts';
import { InputError } from '../runtime/errors.ts';
import { counted, withCommas } from '../text/wording.ts';
import type { AsyncOptions } from './options.ts';
import { runOrdered } from './pool.ts';
import type { Task } from './task.ts';

/**
 * The input of a task that generates puzzles. Each attempt draws on a random stream of its own, so it does not matter
 * how attempts are grouped or shared out.
 */
export interface Attempts {
  readonly first: number;
  readonly count: number;
}

export interface AttemptResults<Made> {
  /** At most one from each attempt, in order. */
  readonly puzzles: Made[];
  /** Puzzles made, whether kept or not. */
  readonly tried: number;
  readonly searches: number;
}

const JOB_SECONDS = 0.01;
/** So many repeats in a row show that there are hardly any other puzzles. */
const MOST_REPEATS = 10_000;

/**
 * Batches, some of them empty, until they hold `count` puzzles. Throws a `TimeoutError` after waiting
 * `timeout` seconds for any one puzzle. With `keyOf`, no puzzle comes twice.
 */
export async function* attemptUntil<Request, Made>(
  task: Task<Request, Attempts, AttemptResults<Made>>,
  request: Request,
  count: number,
  { threads, signal, timeout }: AsyncOptions,
  keyOf?: (puzzle: Made) => string,
): AsyncGenerator<AttemptResults<Made>, void> {
  let wanted = count;
  let jobSize = 1;
  function* jobs(): Generator<Attempts, void> {
    for (let first = 0; ; ) {
      const job = { first, count: Math.min(jobSize, wanted) };
      first += job.count;
      yield job;
    }
  }
  const onTimed = (job: Attempts, seconds: number): void => {
    jobSize = Math.min(4 * job.count, Math.ceil((job.count * JOB_SECONDS) / seconds));
  };

  const timedOut = new AbortController();
  const startTimer = (): (() => void) => onTimeout(timeout, (error) => timedOut.abort(error));
  const stop = signal ? AbortSignal.any([signal, timedOut.signal]) : timedOut.signal;
  const withoutRepeats = keyOf && repeatFilter(keyOf);

  let cancelTimer = startTimer();
  try {
    for await (const batch of runOrdered(task, request, jobs(), { threads, signal: stop, onTimed })) {
      const puzzles = (withoutRepeats?.(batch.puzzles) ?? batch.puzzles).slice(0, wanted);
      wanted -= puzzles.length;
      // The time that the caller spends on a puzzle does not count against the next.
      if (puzzles.length > 0) cancelTimer();
      yield { ...batch, puzzles };
      if (wanted === 0) return;
      if (puzzles.length > 0) cancelTimer = startTimer();
    }
  } finally {
    cancelTimer();
  }
}

/** The smallest grids have so few puzzles that chance would repeat them. */
function repeatFilter<Made>(keyOf: (puzzle: Made) => string): (puzzles: readonly Made[]) => Made[] {
  const seen = new Set<string>();
  let repeats = 0;
  return (puzzles) => {
    if (repeats >= MOST_REPEATS) {
      const found = counted(seen.size, 'different puzzle');
      throw new InputError(
        `found only ${found} of this kind; ${withCommas(MOST_REPEATS)} more tries gave repeats`,
      );
    }
    return puzzles.filter((puzzle) => {
      const key = keyOf(puzzle);
      if (repeats >= MOST_REPEATS) return false;
      repeats = seen.has(key) ? repeats + 1 : 0;
      seen.add(key);
      return repeats === 0;
    });
  };
}
