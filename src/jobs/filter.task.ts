/** The tests of `filter` that need a search, for the puzzles that the quick ones left in. */
import type { Task } from '../parallel/task.ts';
import type { Deadline } from '../runtime/deadline.ts';
import type { Pausable } from '../runtime/pausable.ts';
import { type Batch, type Item, itemsOf } from '../sudoku/batch.ts';
import type { Criteria, DropReason, Drops } from '../sudoku/collections/criteria.ts';
import { isMinimal } from '../sudoku/collections/minimize.ts';
import type { SearchStats } from '../sudoku/engines/engine.ts';
import type { RatingRange } from '../sudoku/generate/target.ts';
import { ifUnique } from '../sudoku/proven.ts';
import type { Grid, Puzzle } from '../sudoku/puzzle.ts';
import { rateWithPauses } from '../sudoku/rate.ts';
import type { Verdict } from '../sudoku/solve.ts';
import { BEYOND } from '../sudoku/techniques/catalogue.ts';
import { addStats } from './report.ts';

export interface FilterJob {
  readonly batch: Batch;
  readonly drops: Drops;
}

export interface FilterFindings {
  readonly drops: Drops;
  readonly stats: SearchStats;
}

export const task: Task<Criteria, FilterJob, FilterFindings> = {
  name: 'filter',

  prepare: (criteria) =>
    function* (job, deadline): Pausable<FilterFindings> {
      const findings = { drops: [...job.drops], stats: { nodes: 0, guesses: 0, prunings: 0 } };
      for (const { entry, index } of itemsOf(job.batch)) {
        findings.drops[index - job.batch.index] ??= yield* test(entry, criteria, deadline, findings.stats);
      }
      return findings;
    },
};

function* test(
  entry: Item['entry'],
  criteria: Criteria,
  deadline: Deadline,
  stats: SearchStats,
): Pausable<DropReason | undefined> {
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
