/** The tests of `filter` that threads share. */

import { CLASSIC_CELLS } from '../../../kernels/classic.ts';
import type { KeepOption } from '../../../pipeline/options.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import { range } from '../../../runtime/range.ts';
import { addStats, type SearchStats } from '../../../runtime/verdict.ts';
import { type Batch, countOf, itemAt } from '../../batch.ts';
import { solveRun } from '../../engines/classic.ts';
import { type SudokuOperation, sudokuTask } from '../../game.ts';
import type { PlainRun } from '../../input/entry.ts';
import { resultHeader } from '../../output/result.ts';
import type { ResultFormat } from '../../output/types.ts';
import { type Criteria, type DropReason, type Drops, needsSearch, testOfUnique } from './criteria.ts';
import { type QuickFindings, quickTests } from './quick-tests.ts';
import { searchTests, type Tested } from './search-tests.late.ts';

/** A batch whose quick tests have been made already. A part of it has the drops of the whole, from `index` on. */
export interface TestedBatch extends Batch {
  readonly tested?: { readonly index: number; readonly drops: Drops };
}

interface FilterOptions extends KeepOption {
  readonly criteria: Criteria;
  readonly format?: ResultFormat;
}

interface SearchedPuzzle {
  readonly index: number;
  readonly drop?: DropReason;
}

/**
 * A batch gives a record for each puzzle that was searched by itself, and then the findings for all. Puzzles are
 * compared and written on the calling thread: see `batches.ts`.
 */
export const operation: SudokuOperation<FilterOptions, Tested, SearchedPuzzle, QuickFindings> = {
  name: 'sudoku-filter',
  skipsSearch: true,
  run: ({ entry }, { criteria }, deadline) => searchTests(entry, criteria, deadline),
  record: ({ index }, { drop }) => ({ index, drop }),

  *runInBulk(batch: TestedBatch, { criteria }, deadline, sink) {
    const findings = quickFindings(batch, criteria);
    const { drops } = findings;
    if (needsSearch(criteria)) {
      let first = 0;
      for (const entry of batch.entries) {
        let open = range(countOf(entry)).filter((k) => !drops[first + k]);
        if (entry.kind === 'run' && !testOfUnique(criteria)) {
          const verdicts = verdictsInBulk(entry, open, deadline, sink.stats);
          for (const [at, verdict] of verdicts.entries())
            if (verdict && !criteria.verdicts?.includes(verdict)) drops[first + open[at]] = 'verdict';
          open = open.filter((_, at) => !verdicts[at]);
        }
        for (const k of open) yield itemAt(batch, entry, first, k);
        first += countOf(entry);
      }
    }
    sink.take(findings);
  },
  pack: (findings) => findings,
};

export const task = /* @__PURE__ */ sudokuTask(operation, {
  // Without `--keep`, the first puzzle decides between our header and its own.
  header: ({ keep, format = 'line' }) => (keep ? resultHeader({ format }) : ''),
});

function quickFindings(batch: TestedBatch, criteria: Criteria): QuickFindings {
  if (!batch.tested) return quickTests(batch, criteria);
  const first = batch.index - batch.tested.index;
  return { drops: batch.tested.drops.slice(first, first + batch.count) };
}

/** For the chosen puzzles of a run. One that has no solution, or is slow, is left to a search of its own. */
function verdictsInBulk(
  { bytes, stride }: PlainRun,
  chosen: readonly number[],
  deadline: Deadline,
  stats: SearchStats,
): ('unique' | 'multiple' | undefined)[] {
  const packed = new Uint8Array(chosen.length * CLASSIC_CELLS);
  for (const [at, k] of chosen.entries())
    packed.set(bytes.subarray(k * stride, k * stride + CLASSIC_CELLS), at * CLASSIC_CELLS);
  const run = { bytes: packed, count: chosen.length, stride: CLASSIC_CELLS };
  const solved = solveRun(run, { limit: 2, solutions: false }, deadline);
  addStats(stats, solved.stats);
  return Array.from(solved.counts, (count) => (count > 1 ? 'multiple' : count === 1 ? 'unique' : undefined));
}
