/** From a search of a region board to a verdict, and to the reason for a bad one. */
import type { Deadline } from '../../runtime/deadline.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import type { Verdict } from '../../runtime/verdict.ts';
import type { Effort } from '../listing.ts';
import { firstClash, hasMarks, NO_MARKS, type QueenClash, type RegionBoard } from './board.ts';
import { shortagesIn, type UnitGroup } from './logic/groups.ts';
import { RegionPosition } from './position.ts';
import { searchRegions } from './search.ts';

export interface RegionAnswer {
  readonly verdict: Verdict;
  /** The column of the queen in each row. */
  readonly solution?: readonly number[];
  /** A second solution. */
  readonly other?: readonly number[];
  readonly count?: number;
  /** The count or the list stopped at its limit. */
  readonly capped?: boolean;
  readonly clash?: QueenClash;
  /** Why an `invalid` board was not taken, if not for a clash. */
  readonly cause?: string;
  /** Units that share too few others, which is why there is no solution. */
  readonly shortage?: UnitGroup;
  /** There is no solution, but there would be without the queens and crosses. */
  readonly blamesMarks?: boolean;
}

export interface SearchBudget {
  readonly deadline: Deadline;
  readonly effort: Effort;
}

/** Looks for `limit` solutions: 1 to solve, 2 to prove, more to count. */
export function* solveBoard(board: RegionBoard, limit: number, budget: SearchBudget): Pausable<RegionAnswer> {
  const clash = firstClash(board);
  if (clash) return { verdict: 'invalid', clash };
  const kept: number[][] = [];
  let count = 0;
  for (const placement of searchRegions(board, budget.effort)) {
    if (placement && count++ < 2) kept.push([...placement]);
    if (count >= limit) break;
    if (placement && count % 1024 !== 0) continue;
    budget.deadline.check();
    yield 'paused';
  }
  if (count === 0) return { verdict: 'none', count, ...(yield* whyNone(board, budget)) };
  const [solution, other] = kept;
  return { verdict: limit === 1 ? 'solved' : other ? 'multiple' : 'unique', solution, other, count };
}

function* whyNone(
  board: RegionBoard,
  budget: SearchBudget,
): Pausable<Pick<RegionAnswer, 'shortage' | 'blamesMarks'>> {
  if (!hasMarks(board)) return { shortage: shortagesIn(RegionPosition.of(board))[0] };
  const { solution, shortage } = yield* solveBoard({ ...board, ...NO_MARKS }, 1, budget);
  if (!solution) return { shortage };
  return { blamesMarks: true, shortage: shortagesIn(RegionPosition.of(board))[0] };
}
