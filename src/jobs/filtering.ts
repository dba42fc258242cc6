/** Runs the tests of `filter`, cheapest first: the part that the command and `filterSudokus` share. */
import { now } from '#host/clock';
import { runOrdered } from '../parallel/pool.ts';
import type { Batch } from '../sudoku/batch.ts';
import { SudokuBatcher } from '../sudoku/batcher.ts';
import { type Criteria, type Drops, needsSearch } from '../sudoku/collections/criteria.ts';
import { QuickTests } from '../sudoku/collections/quick-tests.ts';
import type { FilterFindings, FilterJob } from './filter.task.ts';
import { readBatches, type StreamOptions } from './puzzle-stream.ts';
import { addStats } from './report.ts';
import type { Source } from './sources.ts';

export interface FilteredBatch extends FilterJob, Partial<Pick<FilterFindings, 'stats'>> {}

/** Every batch of the sources, in order, with what became of each of its puzzles. It is good until the next. */
export async function* filterBatches(
  criteria: Criteria,
  sources: readonly Source[],
  options: StreamOptions,
): AsyncGenerator<FilteredBatch, void> {
  const batcher = new SudokuBatcher();
  const quickTests = new QuickTests(criteria);
  async function* jobs(): AsyncGenerator<FilterJob, void> {
    for await (const batch of readBatches(sources, options, batcher)) {
      options.signal?.throwIfAborted();
      const start = now();
      const drops = quickTests.test(batch);
      if (!needsSearch(criteria)) batcher.pace(batch.count, now() - start);
      yield { batch, drops };
    }
  }
  try {
    for await (const filtered of needsSearch(criteria)
      ? searched(jobs(), criteria, batcher, options)
      : jobs()) {
      yield filtered;
      batcher.recycle(filtered.batch);
    }
  } finally {
    for (const source of sources) source.close?.();
  }
}

/** The batches wait here while threads test them, so that only the findings need come back. */
async function* searched(
  jobs: AsyncIterable<FilterJob>,
  criteria: Criteria,
  batcher: SudokuBatcher,
  { threads, signal }: StreamOptions,
): AsyncGenerator<FilteredBatch, void> {
  const { task } = await import('./filter.task.ts');
  const waiting: Batch[] = [];
  async function* remembered(): AsyncGenerator<FilterJob, void> {
    for await (const job of jobs) {
      waiting.push(job.batch);
      yield job;
    }
  }
  const findings = runOrdered(task, criteria, remembered(), {
    threads,
    signal,
    onTimed: ({ batch }, seconds) => batcher.pace(batch.count, seconds),
    splitting: {
      canSplit: ({ batch }) => batch.count > 1,
      split: ({ batch, drops }) =>
        batcher.split(batch).map((part) => {
          const first = part.index - batch.index;
          return { batch: part, drops: drops.slice(first, first + part.count) };
        }),
    },
  });
  // A slow batch is split, and its findings then come in parts.
  let drops: Drops = [];
  let stats = { nodes: 0, guesses: 0, prunings: 0 };
  for await (const found of findings) {
    drops.push(...found.drops);
    addStats(stats, found.stats);
    if (drops.length < waiting[0].count) continue;
    yield { batch: waiting.shift() as Batch, drops, stats };
    drops = [];
    stats = { nodes: 0, guesses: 0, prunings: 0 };
  }
}
