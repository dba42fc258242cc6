/**
 * One long search on all cores. It begins on the calling thread, as any search does. If that takes a while, the puzzle
 * is divided into parts, which workers count. A count does not depend on how it was divided, and of several solutions
 * the one reported is always the first that the undivided search finds, so the result is the same on any number of threads.
 */

import { canStartWorkers, countCores } from '#host/threads';
import { runOrdered } from '../../../pipeline/pool.ts';
import { Deadline, onTimeout } from '../../../runtime/deadline.ts';
import { TimeoutError } from '../../../runtime/errors.ts';
import { yieldIfDue } from '../../../runtime/pausable.ts';
import { addStats, type SearchStats } from '../../../runtime/verdict.ts';
import type { Search, SearchOutcome } from '../../engines/engine.ts';
import { fastEngine } from '../../engines/fast.ts';
import { type Grid, type Puzzle, startingCandidates } from '../../model/puzzle.ts';
import { task, type WholePuzzle } from './search-part.task.ts';
import { type SearchPart, splitSearch } from './split-search.ts';

interface SharedSearchOptions {
  readonly threads?: number;
  readonly signal?: AbortSignal;
  readonly timeout?: number;
  /** How long the calling thread searches alone. */
  readonly soloSeconds?: number;
}

/** A few times what it costs to start the workers. */
const SOLO_SECONDS = 0.15;
const PARTS_PER_THREAD = 10;
/** On larger grids a first solution can hide in one part far longer than in the whole, where the search is free to restart. */
const LARGEST_SAFE_TO_SPLIT = 9;
/** See `countParts`. */
const LEAST_SHARE = 1000;
const SHARE_GROWTH = 8;

/** Looks for up to `limit` solutions, which is at least 2. */
export async function searchOnAllCores(
  puzzle: Puzzle,
  limit: number,
  options: SharedSearchOptions,
): Promise<SearchOutcome> {
  const stop = new AbortController();
  const signal = options.signal ? AbortSignal.any([options.signal, stop.signal]) : stop.signal;
  const cancelTimer = onTimeout(options.timeout, (error) => stop.abort(error));
  const whole = new WholeSearch(fastEngine(puzzle.layout, startingCandidates(puzzle)), signal);
  try {
    const solo = Deadline.after(options.soloSeconds ?? SOLO_SECONDS);
    if (await whole.reach(limit, solo)) return whole.outcome();
    const threads = canStartWorkers(options.threads) ? (options.threads ?? countCores()) : 1;
    if (threads > 1) return await share(puzzle, whole, limit, threads, signal);
    await whole.reach(limit);
    return whole.outcome();
  } catch (error) {
    if (!(error instanceof TimeoutError) || options.signal?.aborted) throw error;
    return { ...whole.outcome(), timedOut: true };
  } finally {
    cancelTimer();
    stop.abort();
    whole.search.close();
  }
}

/** The undivided search, on the calling thread. */
class WholeSearch {
  private solution?: Grid;

  constructor(
    readonly search: Search,
    private readonly signal: AbortSignal,
  ) {}

  /** Searches until `target` solutions are found or none is left. Returns false if `until` came first. */
  async reach(target: number, until = Deadline.never): Promise<boolean> {
    const { search, signal } = this;
    while (search.found < target) {
      if (until.passed()) return false;
      const status = search.advance(this.solution ? target : 1);
      if (status === 'exhausted') break;
      if (status === 'reached') this.solution ??= search.solution();
      else await yieldIfDue();
      signal.throwIfAborted();
    }
    return true;
  }

  outcome(): SearchOutcome {
    return { found: this.search.found, solution: this.solution, stats: this.search.stats() };
  }
}

async function share(
  puzzle: Puzzle,
  whole: WholeSearch,
  limit: number,
  threads: number,
  signal: AbortSignal,
): Promise<SearchOutcome> {
  const { layout } = puzzle;
  const activities = whole.search.activities?.();
  const parts = splitSearch(layout, startingCandidates(puzzle), PARTS_PER_THREAD * threads, activities);
  const races = layout.size > LARGEST_SAFE_TO_SPLIT && whole.search.found === 0;
  const counting = countParts({ layout, activities }, parts, limit, {
    threads: races ? threads - 1 : threads,
    signal,
  });
  const divided = await (races
    ? Promise.race([counting, whole.reach(limit).then(() => undefined)])
    : counting);
  if (!divided) return whole.outcome();
  if (divided.found > 1) await whole.reach(1);
  const { solution = divided.solution, stats } = whole.outcome();
  addStats(stats, divided.stats);
  return { found: divided.found, solution, stats };
}

/**
 * Any one part may hold `limit` solutions, and to count them there would leave the other threads idle. So each part
 * counts up to its share of the limit, and those that reach it are counted again with a larger share, if need be.
 */
async function countParts(
  puzzle: WholePuzzle,
  parts: readonly SearchPart[],
  limit: number,
  options: { threads: number; signal: AbortSignal },
): Promise<SearchOutcome> {
  const stats: SearchStats = { nodes: 0, guesses: 0, prunings: 0 };
  const counts = new Map<SearchPart, number>();
  let found = 0;
  let solution: Grid | undefined;
  let open = parts;
  for (
    let share = Math.max(LEAST_SHARE, (2 * limit) / parts.length);
    open.length > 0;
    share *= SHARE_GROWTH
  ) {
    const round = open.map((part) => ({ part, limit: Math.ceil(Math.min(share, limit) / part.copies) }));
    const orders = round.map(({ part, limit }) => ({ candidates: part.candidates, limit }));
    const unfinished: SearchPart[] = [];
    let at = 0;
    for await (const outcome of runOrdered(task, puzzle, orders, { ...options, offload: true })) {
      const { part, limit: partLimit } = round[at++];
      found += (outcome.found - (counts.get(part) ?? 0)) * part.copies;
      counts.set(part, outcome.found);
      solution ??= outcome.solution;
      addStats(stats, outcome.stats);
      if (found >= limit) return { found: limit, solution, stats };
      if (outcome.found === partLimit) unfinished.push(part);
    }
    open = unfinished;
  }
  return { found, solution, stats };
}
