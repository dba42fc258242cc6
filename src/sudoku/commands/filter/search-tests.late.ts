/** The tests of `filter` that search a puzzle by itself. */

import type { Deadline } from '../../../runtime/deadline.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import type { Verdict } from '../../../runtime/verdict.ts';
import type { Item } from '../../batch.ts';
import { type Answer, ifUnique } from '../../engines/solve.ts';
import { BEYOND } from '../../logic/catalogue.ts';
import { rateWithPauses } from '../../logic/rate.ts';
import type { Grid, Puzzle } from '../../model/puzzle.ts';
import type { RatingRange } from '../generate/target.ts';
import { isMinimal } from '../minimize/minimal.ts';
import type { Criteria, DropReason } from './criteria.ts';

export interface Tested {
  readonly answer: Answer;
  readonly drop?: DropReason;
}

export function* searchTests(entry: Item['entry'], criteria: Criteria, deadline: Deadline): Pausable<Tested> {
  const { verdicts, minimal, rating, timeout } = criteria;
  function* testUnique(
    puzzle: Puzzle,
    solution: Grid,
    timeLimit: Deadline,
  ): Pausable<DropReason | undefined> {
    if (verdicts && !verdicts.includes('unique')) return 'verdict';
    if (minimal && !(yield* isMinimal(puzzle, solution, timeLimit))) return 'minimal';
    if (rating && !(yield* ratesWithin(rating, puzzle, timeLimit))) return 'rating';
    return undefined;
  }
  const { answer, result } = yield* ifUnique(entry, { timeout }, deadline, testUnique);
  return { answer, drop: answer.verdict === 'unique' ? result : dropUnlessWanted(answer.verdict, criteria) };
}

function dropUnlessWanted(verdict: Verdict, { verdicts, minimal, rating }: Criteria): DropReason | undefined {
  const isWanted = verdicts?.some((wanted) => wanted === verdict);
  if (verdict === 'timeout') return isWanted ? undefined : 'timeout';
  if (verdicts && !isWanted) return 'verdict';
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
