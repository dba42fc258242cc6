/** The tests of `filter` that threads share. */

import type { Task } from '../../../pipeline/task.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import { range } from '../../../runtime/range.ts';
import { addStats, type SearchStats, type Verdict } from '../../../runtime/verdict.ts';
import { type Batch, countOf, entryOfRun, type Item } from '../../batch.ts';
import { solveRun } from '../../engines/classic-run.ts';
import { ifUnique } from '../../engines/proven.ts';
import type { PlainRun } from '../../input/entry.ts';
import { CELLS } from '../../input/plain-run.ts';
import { BEYOND } from '../../logic/catalogue.ts';
import { rateWithPauses } from '../../logic/rate.ts';
import type { Grid, Puzzle } from '../../model/puzzle.ts';
import type { RatingRange } from '../generate/target.ts';
import { isMinimal } from '../minimize/minimal.ts';
import { type Criteria, type DropReason, type Drops, needsSearch } from './criteria.ts';
import { type QuickFindings, quickTests } from './quick-tests.ts';

export interface FilterJob {
  readonly batch: Batch;
  /** Present if the quick tests have been made already. */
  readonly drops?: Drops;
}

interface FilterFindings extends QuickFindings {
  readonly stats: SearchStats;
}

export const task: Task<Criteria, FilterJob, FilterFindings> = {
  name: 'filter',

  prepare: (criteria) =>
    function* (job, deadline): Pausable<FilterFindings> {
      const quick = job.drops ? { drops: [...job.drops] } : quickTests(job.batch, criteria);
      const findings = { ...quick, stats: { nodes: 0, guesses: 0, prunings: 0 } };
      if (!needsSearch(criteria)) return findings;
      const { drops, stats } = findings;
      let first = 0;
      for (const whole of job.batch.entries) {
        let open = range(countOf(whole)).filter((k) => !drops[first + k]);
        if (whole.kind === 'run' && !criteria.minimal && !criteria.rating) {
          const verdicts = verdictsInBulk(whole, open, deadline, stats);
          for (const [at, verdict] of verdicts.entries())
            if (verdict && !criteria.verdicts?.includes(verdict)) drops[first + open[at]] = 'verdict';
          open = open.filter((_, at) => !verdicts[at]);
        }
        for (const k of open) {
          const entry = whole.kind === 'run' ? entryOfRun(whole, k) : whole;
          drops[first + k] = yield* test(entry, criteria, deadline, stats);
        }
        first += countOf(whole);
      }
      return findings;
    },
};

/** For the chosen puzzles of a run. One that has no solution, or is slow, is left to a search of its own. */
function verdictsInBulk(
  { bytes, stride }: PlainRun,
  chosen: readonly number[],
  deadline: Deadline,
  stats: SearchStats,
): ('unique' | 'multiple' | undefined)[] {
  const packed = new Uint8Array(chosen.length * CELLS);
  for (const [at, k] of chosen.entries())
    packed.set(bytes.subarray(k * stride, k * stride + CELLS), at * CELLS);
  const run = { bytes: packed, count: chosen.length, stride: CELLS };
  const solved = solveRun(run, { limit: 2, solutions: false }, deadline);
  addStats(stats, solved.stats);
  return Array.from(solved.counts, (count) => (count > 1 ? 'multiple' : count === 1 ? 'unique' : undefined));
}

function* test(
  entry: Item['entry'],
  criteria: Criteria,
  deadline: Deadline,
  stats: SearchStats,
): Pausable<DropReason | undefined> {
  deadline.check();
  const { verdicts, minimal, rating, timeout } = criteria;
  const isWanted = (verdict: Verdict): boolean => verdicts?.some((wanted) => wanted === verdict) ?? false;

  function* testUnique(
    puzzle: Puzzle,
    solution: Grid,
    timeLimit: Deadline,
  ): Pausable<DropReason | undefined> {
    if (verdicts && !isWanted('unique')) return 'verdict';
    if (minimal && !(yield* isMinimal(puzzle, solution, timeLimit))) return 'minimal';
    if (rating && !(yield* ratesWithin(rating, puzzle, timeLimit))) return 'rating';
    return undefined;
  }

  const { answer, result } = yield* ifUnique(entry, { timeout }, deadline, testUnique);
  const { verdict } = answer;
  if (answer.stats) addStats(stats, answer.stats);
  if (verdict === 'unique') return result;
  if (verdict === 'timeout') return isWanted(verdict) ? undefined : 'timeout';
  if (verdicts && !isWanted(verdict)) return 'verdict';
  if (!verdicts && verdict === 'invalid') return 'invalid';
  // Only a puzzle with one solution is minimal, or has a rating.
  return minimal ? 'minimal' : rating ? 'rating' : undefined;
}

/** Rates no further than the range calls for. */
function* ratesWithin(
  { lowest, highest }: RatingRange,
  puzzle: Puzzle,
  deadline: Deadline,
): Pausable<boolean> {
  const isOpen = highest === Number.POSITIVE_INFINITY;
  const ceiling = isOpen ? Math.ceil(lowest) - 1 : Math.floor(highest);
  const limits = ceiling < BEYOND ? { ceiling, deadline } : { full: true, deadline };
  const { rating, beyond } = yield* rateWithPauses(puzzle, limits);
  return rating >= lowest && (isOpen || (!beyond && rating <= highest));
}
