/** Runs the tests of `filter`, cheapest first: the part that the command and `filterSudokus` share. */

import { recordsTask } from '../../../pipeline/operation.ts';
import type { Source } from '../../../pipeline/source.ts';
import { runOnPuzzles, type StreamOptions } from '../../../pipeline/stream.ts';
import type { SearchStats } from '../../../runtime/verdict.ts';
import type { Batch } from '../../batch.ts';
import { type SudokuTypes, sudoku } from '../../game.ts';
import { type Criteria, type Drops, needsSearch, testOfUnique } from './criteria.ts';
import { FormSet } from './form-set.ts';
import { operation, type TestedBatch } from './operation.ts';
import { dropRepeats, quickTests } from './quick-tests.ts';

export interface FilteredBatch {
  readonly batch: Batch;
  readonly drops: Drops;
  readonly stats: SearchStats;
}

/** Every batch of the sources, in order, with what became of each of its puzzles. It is good until the next. */
export async function* filterBatches(
  criteria: Criteria,
  sources: readonly Source[],
  stream: StreamOptions<SudokuTypes>,
): AsyncGenerator<FilteredBatch, void> {
  const seen = { forms: new FormSet(), digests: new Set<string>() };
  const withoutRepeats = (batch: Batch): TestedBatch => ({
    ...batch,
    tested: { index: batch.index, drops: dropRepeats(quickTests(batch, criteria), seen) },
  });
  const jobs = runOnPuzzles(sudoku, recordsTask(sudoku, operation), { options: { criteria } }, sources, {
    ...stream,
    // To count clues takes less time than to send them to a thread.
    threads: criteria.distinct || needsSearch(criteria) ? stream.threads : 1,
    // These searches cost far more than a canonical form, so repeats are dropped before they go to a thread.
    ahead: testOfUnique(criteria) ? withoutRepeats : undefined,
    forWorker: withoutRecords,
  });
  for await (const { input: batch, output } of jobs) {
    const parts = output.parts.flat();
    const [findings] = parts.filter((part) => 'drops' in part);
    for (const part of parts) if ('index' in part) findings.drops[part.index - batch.index] = part.drop;
    yield { batch, drops: dropRepeats(findings, seen), stats: output.stats };
  }
}

/** No test reads them, and they are slow to send. */
const withoutRecords = (batch: Batch): Batch => ({
  ...batch,
  entries: batch.entries.map((entry) => (entry.kind === 'run' ? entry : { ...entry, record: undefined })),
});
