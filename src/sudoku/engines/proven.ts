import type { Deadline } from '../../runtime/deadline.ts';
import { TimeoutError } from '../../runtime/errors.ts';
import { asPausable, type Pausable } from '../../runtime/pausable.ts';
import type { Item } from '../batch.ts';
import type { Grid, Puzzle } from '../model/puzzle.ts';
import { type Answer, type Question, solveWithPauses } from './solve.ts';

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
  entry: Item['entry'],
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
