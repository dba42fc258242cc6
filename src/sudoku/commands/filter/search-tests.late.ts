/** The tests of `filter` that search a puzzle by itself. */

import type { Deadline } from '../../../runtime/deadline.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import type { Verdict } from '../../../runtime/verdict.ts';
import type { Item } from '../../batch.ts';
import { type Answer, ifUnique } from '../../engines/solve.ts';
import { BEYOND, LEVEL_NAMES } from '../../logic/catalogue.ts';
import { type AnyTechnique, PRACTICE_TECHNIQUES } from '../../logic/player/catalogue.ts';
import { levelOfPuzzle } from '../../logic/player/grade.ts';
import { rateWithPauses } from '../../logic/rate.ts';
import { isClassic } from '../../model/layout.ts';
import type { Grid, Puzzle } from '../../model/puzzle.ts';
import { difficultyOf, roleOf } from '../../tutor/level.ts';
import type { RatingRange } from '../generate/target.ts';
import { isMinimal } from '../minimize/minimal.ts';
import { type Criteria, type DropReason, testOfUnique } from './criteria.ts';

export interface Tested {
  readonly answer: Answer;
  readonly drop?: DropReason;
}

export function* searchTests(entry: Item['entry'], criteria: Criteria, deadline: Deadline): Pausable<Tested> {
  const { verdicts, minimal, rating, levels, technique, timeout } = criteria;
  function* testUnique(
    puzzle: Puzzle,
    solution: Grid,
    timeLimit: Deadline,
  ): Pausable<DropReason | undefined> {
    if (verdicts && !verdicts.includes('unique')) return 'verdict';
    if (minimal && !(yield* isMinimal(puzzle, solution, timeLimit))) return 'minimal';
    if (rating && !(yield* ratesWithin(rating, puzzle, timeLimit))) return 'rating';
    const hardest = LEVEL_NAMES.findLast((level) => levels?.includes(level));
    if (levels && !levels.includes(levelOfPuzzle(puzzle, timeLimit, hardest))) return 'difficulty';
    if (technique && !(yield* isHardest(technique, puzzle, solution, timeLimit))) return 'technique';
    return undefined;
  }
  const { answer, result } = yield* ifUnique(entry, { timeout }, deadline, testUnique);
  return { answer, drop: answer.verdict === 'unique' ? result : dropUnlessWanted(answer.verdict, criteria) };
}

function dropUnlessWanted(verdict: Verdict, criteria: Criteria): DropReason | undefined {
  const { verdicts } = criteria;
  const isWanted = verdicts?.some((wanted) => wanted === verdict);
  if (verdict === 'timeout') return isWanted ? undefined : 'timeout';
  if (verdicts && !isWanted) return 'verdict';
  if (!verdicts && verdict === 'invalid') return 'invalid';
  return testOfUnique(criteria);
}

function* isHardest(
  technique: AnyTechnique,
  puzzle: Puzzle,
  solution: Grid,
  deadline: Deadline,
): Pausable<boolean> {
  const practice = isClassic(puzzle.layout) && PRACTICE_TECHNIQUES.find((name) => name === technique);
  if (practice) return roleOf(practice, puzzle, solution, deadline) === 'hardest';
  return (yield* difficultyOf(solution, { puzzle, deadline })).technique === technique;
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
