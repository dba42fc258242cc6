/** From a search of a region board to a verdict, and to the reason for a bad one. */

import type { Deadline } from '../../runtime/deadline.ts';
import { TimeoutError } from '../../runtime/errors.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import type { SearchStats, Verdict } from '../../runtime/verdict.ts';
import type { BoardEntry } from '../input/build.ts';
import { shortagesIn, type UnitGroup } from '../logic/groups.ts';
import { logicalPath, type SolvedByLogic } from '../logic/path.ts';
import { applyMove, directMove } from '../logic/techniques.ts';
import { contradictionIn } from '../logic/what-if.ts';
import { firstClash, hasMarks, NO_MARKS, type QueenClash, type RegionBoard } from '../model/board.ts';
import { RegionPosition } from '../model/position.ts';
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
  /** How many moves, all of them forced, come before that shortage. By default none. */
  readonly forcedMoves?: number;
  /** There is no solution, but there would be without the queens and crosses. */
  readonly blamesMarks?: boolean;
  readonly stats?: SearchStats;
}

export interface SearchBudget {
  readonly deadline: Deadline;
  readonly effort: SearchStats;
}

/** Looks for one solution, or for two, which proves whether there is a second. */
export function* solveBoard(board: RegionBoard, limit: 1 | 2, budget: SearchBudget): Pausable<RegionAnswer> {
  return { ...(yield* searchUpTo(board, limit, budget)), count: undefined };
}

export function* countSolutions(
  board: RegionBoard,
  limit: number,
  budget: SearchBudget,
): Pausable<RegionAnswer> {
  const answer = yield* searchUpTo(board, Math.max(limit, 2), budget);
  const { count } = answer;
  return count === undefined ? answer : { ...answer, count: Math.min(count, limit), capped: count >= limit };
}

/** An answer for each solution, or one that says why there is none. The last may be a timeout. */
export function* listSolutions(
  entry: BoardEntry,
  limit: number,
  budget: SearchBudget,
): Generator<RegionAnswer | 'paused', void> {
  if (entry.kind === 'invalid') return yield { verdict: 'invalid' };
  try {
    const first = yield* solveBoard(entry.board, 2, budget);
    if (first.verdict === 'multiple') yield* listSeveral(entry.board, limit, budget);
    else yield first;
  } catch (error) {
    if (!(error instanceof TimeoutError)) throw error;
    yield { verdict: 'timeout' };
  }
}

function* listSeveral(
  board: RegionBoard,
  limit: number,
  { deadline, effort }: SearchBudget,
): Generator<RegionAnswer | 'paused', void> {
  let listed = 0;
  /** The solution at the limit waits until it is known whether there are more. */
  let last: RegionAnswer | undefined;
  for (const placement of searchRegions(board, effort)) {
    deadline.check();
    if (!placement) yield 'paused';
    else if (last) return yield { ...last, capped: true };
    else if (++listed === limit) last = { verdict: 'multiple', solution: [...placement] };
    else yield { verdict: 'multiple', solution: [...placement] };
  }
  if (last) yield last;
}

function* searchUpTo(board: RegionBoard, limit: number, budget: SearchBudget): Pausable<RegionAnswer> {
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
  if (count === 0) return { ...(yield* whyNone(board, budget)), verdict: 'none', count };
  const [solution, other] = kept;
  return { verdict: limit === 1 ? 'solved' : other ? 'multiple' : 'unique', solution, other, count };
}

function* whyNone(board: RegionBoard, budget: SearchBudget): Pausable<Partial<RegionAnswer>> {
  if (!hasMarks(board)) return forcedShortage(board);
  const unmarked = yield* solveBoard({ ...board, ...NO_MARKS }, 1, budget);
  return unmarked.solution ? { blamesMarks: true, ...forcedShortage(board) } : unmarked;
}

/** A shortage that is there from the start, of regions if possible, or else one that a player would run into. */
function forcedShortage(board: RegionBoard): Pick<RegionAnswer, 'shortage' | 'forcedMoves'> {
  const position = RegionPosition.of(board);
  let shortage: UnitGroup | undefined = shortagesIn(position)[0];
  let forcedMoves = 0;
  for (; !shortage; forcedMoves++) {
    const move = directMove(position);
    if (!move) return {};
    applyMove(position, move);
    shortage = contradictionIn(position);
  }
  return { shortage, forcedMoves };
}

/** The verdict and, for a board with one solution, the moves that a player would make. */
export function* solveByLogic(
  board: RegionBoard,
  budget: SearchBudget,
): Pausable<{ answer: RegionAnswer; found?: SolvedByLogic }> {
  const answer = yield* solveBoard(board, 2, budget);
  const { verdict, solution } = answer;
  if (verdict !== 'unique' || !solution) return { answer };
  return { answer, found: { board, solution, moves: yield* logicalPath(board, solution, budget.deadline) } };
}
