/** Runs the tests of `filter`, cheapest first: the part that the command and `filterSudokus` share. */

import { now } from '#host/clock';
import { runOrdered } from '../../../pipeline/pool.ts';
import type { Source } from '../../../pipeline/sources.ts';
import { addStats, type SearchStats } from '../../../runtime/verdict.ts';
import type { Batch } from '../../batch.ts';
import { SudokuBatcher } from '../../batcher.ts';
import { readBatches, type StreamOptions } from '../../stream.ts';
import { type Criteria, type Drops, needsSearch } from './criteria.ts';
import type { FilterJob } from './filter.task.ts';
import { FormSet } from './form-set.ts';
import { dropRepeats, quickTests } from './quick-tests.ts';

export interface FilteredBatch {
  readonly batch: Batch;
  readonly drops: Drops;
  readonly stats?: SearchStats;
}

/** Every batch of the sources, in order, with what became of each of its puzzles. It is good until the next. */
export async function* filterBatches(
  criteria: Criteria,
  sources: readonly Source[],
  options: StreamOptions,
): AsyncGenerator<FilteredBatch, void> {
  const batcher = new SudokuBatcher();
  const batches = readBatches(sources, options, batcher);
  const test = criteria.distinct || needsSearch(criteria) ? testedOnThreads : testedHere;
  try {
    for await (const filtered of test(batches, criteria, batcher, options)) {
      yield filtered;
      batcher.recycle(filtered.batch);
    }
  } finally {
    for (const source of sources) source.close?.();
  }
}

/** To count clues takes less time than to send them to a thread. */
async function* testedHere(
  batches: AsyncIterable<Batch>,
  criteria: Criteria,
  batcher: SudokuBatcher,
  { signal }: StreamOptions,
): AsyncGenerator<FilteredBatch, void> {
  for await (const batch of batches) {
    signal?.throwIfAborted();
    const start = now();
    const { drops } = quickTests(batch, criteria);
    batcher.pace(batch.count, now() - start);
    yield { batch, drops };
  }
}

/** The batches wait here while threads test them, so that only the findings need come back. */
async function* testedOnThreads(
  batches: AsyncIterable<Batch>,
  criteria: Criteria,
  batcher: SudokuBatcher,
  { threads, signal }: StreamOptions,
): AsyncGenerator<FilteredBatch, void> {
  const { task } = await import('./filter.task.ts');
  const seen = new FormSet();
  // These searches cost far more than a canonical form, so repeats are dropped before they go to a thread.
  const hasSlowTests = criteria.minimal || criteria.rating;
  const waiting: Batch[] = [];
  async function* jobs(): AsyncGenerator<FilterJob, void> {
    for await (const batch of batches) {
      waiting.push(batch);
      const drops = hasSlowTests ? dropRepeats(quickTests(batch, criteria), seen) : undefined;
      yield { batch: withoutRecords(batch), drops };
    }
  }
  const findings = runOrdered(task, criteria, jobs(), {
    threads,
    signal,
    onTimed: ({ batch }, seconds) => batcher.pace(batch.count, seconds),
    splitting: {
      canSplit: ({ batch }) => batch.count > 1,
      split: ({ batch, drops }) =>
        batcher.split(batch).map((part) => {
          const first = part.index - batch.index;
          return { batch: part, drops: drops?.slice(first, first + part.count) };
        }),
    },
  });
  // A slow batch is split, and its findings then come in parts.
  let drops: Drops = [];
  let stats = { nodes: 0, guesses: 0, prunings: 0 };
  for await (const found of findings) {
    drops.push(...dropRepeats(found, seen));
    addStats(stats, found.stats);
    if (drops.length < waiting[0].count) continue;
    yield { batch: waiting.shift() as Batch, drops, stats };
    drops = [];
    stats = { nodes: 0, guesses: 0, prunings: 0 };
  }
}

/** No test reads them, and they are slow to send. */
const withoutRecords = (batch: Batch): Batch => ({
  ...batch,
  entries: batch.entries.map((entry) => (entry.kind === 'run' ? entry : { ...entry, record: undefined })),
});
