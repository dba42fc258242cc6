/** From a search to a verdict. */

import type { Deadline } from '../../runtime/deadline.ts';
import { TimeoutError, TooLargeError } from '../../runtime/errors.ts';
import { asPausable, finish, type Pausable } from '../../runtime/pausable.ts';
import type { Goal, SearchStats, Verdict } from '../../runtime/verdict.ts';
import { type Diagnosis, diagnose } from '../diagnosis/diagnose.late.ts';
import type { InvalidEntry, PuzzleEntry } from '../input/entry.ts';
import { type Clash, findClashes, fittingBox } from '../model/clashes.ts';
import type { Box } from '../model/layout.ts';
import { type Grid, type Puzzle, startingCandidates } from '../model/puzzle.ts';
import type { Engine, Search } from './engine.ts';
import { fastEngine } from './fast.ts';

/** All that is known of a puzzle after a search. */
export interface Answer {
  readonly verdict: Verdict;
  readonly solution?: Grid;
  readonly count?: number;
  /** The count or the list stopped at its limit. */
  readonly capped?: boolean;
  readonly clashes?: readonly Clash[];
  /** A shape of box that would end the clashes. */
  readonly fittingBox?: Box;
  /** Why an `invalid` puzzle was not taken, if not for its clashes. */
  readonly cause?: string;
  readonly diagnosis?: Diagnosis;
  readonly stats?: SearchStats;
}

export interface Question {
  readonly goal: Goal;
  /** Where counting and listing stop; by default nowhere. */
  readonly limit?: number;
  /** Seconds for this puzzle. */
  readonly timeout?: number;
  readonly diagnose?: boolean;
  readonly engine?: Engine;
}

/** How many solutions it takes to answer. A verdict of `unique` always needs the search for a second. */
export function solutionsNeeded({ goal, limit = Number.POSITIVE_INFINITY }: Question): number {
  return goal === 'one' ? 1 : goal === 'prove' ? 2 : Math.max(limit, 2);
}

/** The answer of a search that ended after `found` solutions, of which `solution` was the first. */
export function conclude(question: Question, found: number, solution: Grid | undefined): Answer {
  const { goal, limit = Number.POSITIVE_INFINITY } = question;
  const verdict = found === 0 ? 'none' : goal === 'one' ? 'solved' : found === 1 ? 'unique' : 'multiple';
  if (goal !== 'count') return { verdict, solution };
  return { verdict, solution, count: Math.min(found, limit), capped: found >= limit };
}

export const solveEntry = (
  entry: PuzzleEntry | InvalidEntry,
  question: Question,
  deadline: Deadline,
): Answer => finish(solveWithPauses(entry, question, deadline));

export function* solveWithPauses(
  entry: PuzzleEntry | InvalidEntry,
  question: Question,
  deadline: Deadline,
): Pausable<Answer> {
  for (const answer of answers(entry, question, deadline)) {
    if (answer !== 'paused') return answer;
    yield answer;
  }
  throw new Error('a search ended without an answer');
}

/**
 * The search, a few milliseconds at a time. It gives one answer; or, for the goal `all`, one for each solution,
 * and a last one if it is cut off. Past `deadline` it throws, while the question's own timeout is a verdict.
 */
export function* answers(
  entry: PuzzleEntry | InvalidEntry,
  question: Question,
  deadline: Deadline,
): Generator<Answer | 'paused', void> {
  if (entry.kind === 'invalid') return yield { verdict: 'invalid', cause: entry.message };
  if (entry.annotations?.guess) return yield* answersForGuess(entry, question, deadline);
  const { puzzle } = entry;
  const clashes = findClashes(puzzle.layout, puzzle.clues);
  if (clashes.length > 0) return yield { verdict: 'invalid', clashes, fittingBox: fittingBox(puzzle) };

  const timeLimit = deadline.within(question.timeout);
  let search: Search;
  try {
    search = (question.engine ?? fastEngine)(puzzle.layout, startingCandidates(puzzle));
  } catch (error) {
    if (error instanceof TooLargeError) return yield { verdict: 'invalid', cause: error.message };
    throw error;
  }
  let last: Answer;
  try {
    last = yield* (question.goal === 'all' ? list : decide)(search, question, timeLimit);
    deadline.check();
    last = { ...last, stats: search.stats() };
  } finally {
    search.close();
  }
  if (question.diagnose && (last.verdict === 'none' || last.verdict === 'multiple')) {
    last = { ...last, diagnosis: diagnose(puzzle, last.verdict, timeLimit) };
  }
  yield last;
}

const REFUSALS: Partial<Record<Verdict, string>> = {
  none: 'as read, it has no solution',
  multiple: 'as read, it has more than one solution',
  invalid: 'as read, its clues clash',
};

/** A drawing that was misread seldom has exactly one solution, so a guessed reading is refused unless it has one. */
function* answersForGuess(
  entry: PuzzleEntry,
  question: Question,
  deadline: Deadline,
): Generator<Answer | 'paused', void> {
  const { guess, notes = [] } = entry.annotations ?? {};
  const refusal = (reason: string): Answer => ({
    verdict: 'invalid',
    cause: `the puzzle may be misread: ${[reason, ...notes, '--as-read accepts this reading'].join('; ')}`,
  });
  if (guess?.doubt) return yield refusal(guess.doubt);
  const proving: Question = { ...question, goal: 'prove', diagnose: false };
  const proof = yield* solveWithPauses({ ...entry, annotations: undefined }, proving, deadline);
  const reason = REFUSALS[proof.verdict];
  if (reason) yield { ...refusal(reason), stats: proof.stats };
  else if (proof.verdict !== 'unique' || question.goal !== 'count') yield proof;
  else yield { ...conclude(question, 1, proof.solution), stats: proof.stats };
}

const TIMEOUT: Answer = { verdict: 'timeout' };

function* decide(search: Search, question: Question, timeLimit: Deadline): Generator<'paused', Answer> {
  if (!(yield* searchUntil(1, search, timeLimit))) return TIMEOUT;
  if (search.found === 0) return conclude(question, 0, undefined);
  const solution = search.solution();
  if (!(yield* searchUntil(solutionsNeeded(question), search, timeLimit))) return TIMEOUT;
  return conclude(question, search.found, solution);
}

/** Stays one solution ahead, to know each one's verdict and whether the limit hides any. Returns the last. */
function* list(
  search: Search,
  { limit }: Question,
  timeLimit: Deadline,
): Generator<Answer | 'paused', Answer> {
  if (!(yield* searchUntil(1, search, timeLimit))) return TIMEOUT;
  if (search.found === 0) return { verdict: 'none' };
  for (let listed = 1; ; listed++) {
    const solution = search.solution();
    const inTime = !timeLimit.passed() && (yield* searchUntil(listed + 1, search, timeLimit));
    const verdict = search.found > 1 ? 'multiple' : inTime ? 'unique' : 'solved';
    if (inTime && search.found === listed) return { verdict, solution };
    if (inTime && listed === limit) return { verdict, solution, capped: true };
    yield { verdict, solution };
    if (!inTime) return TIMEOUT;
  }
}

/** Returns false if time ran out before `target` solutions were found or the search was exhausted. */
export function* searchUntil(
  target: number,
  search: Search,
  timeLimit: Deadline,
): Generator<'paused', boolean> {
  while (search.found < target && search.advance(target) === 'paused') {
    if (timeLimit.passed()) return false;
    yield 'paused';
  }
  return true;
}

/** A puzzle's verdict and, if that is `unique`, what was made of it. */
export interface Proven<Result> {
  readonly answer: Answer;
  readonly result?: Result;
}

/**
 * Does work that makes sense only for a puzzle with one solution. The proof and the work share the question's
 * timeout, which is a verdict; past `deadline` it throws. A caller that has the `proof` already may pass it.
 */
export function* ifUnique<Result>(
  entry: PuzzleEntry | InvalidEntry,
  question: Pick<Question, 'timeout' | 'diagnose'>,
  deadline: Deadline,
  work: (puzzle: Puzzle, solution: Grid, timeLimit: Deadline) => Result | Pausable<Result>,
  proof?: Answer,
): Pausable<Proven<Result>> {
  const timeLimit = deadline.within(question.timeout);
  const answer = proof ?? (yield* solveWithPauses(entry, { ...question, goal: 'prove' }, deadline));
  if (entry.kind === 'invalid' || answer.verdict !== 'unique' || !answer.solution) {
    return { answer: { ...answer, solution: undefined } };
  }
  try {
    return { answer, result: yield* asPausable(work(entry.puzzle, answer.solution, timeLimit)) };
  } catch (error) {
    if (!(error instanceof TimeoutError) || deadline.passed()) throw error;
    return { answer: { verdict: 'timeout' } };
  }
}
