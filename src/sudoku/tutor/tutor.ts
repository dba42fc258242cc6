/** From a puzzle as it was read to an explanation or a hint; or to its verdict, if it has not exactly one solution. */

import type { Deadline } from '../../runtime/deadline.ts';
import { Fault } from '../../runtime/errors.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import type { Item } from '../batch.ts';
import { ifUnique, type Proven, type Question } from '../engines/solve.ts';
import type { PlayerGrid } from '../input/player-grid.ts';
import { Position } from '../logic/position.ts';
import { isClassic } from '../model/layout.ts';
import { playerGrid } from '../model/progress.ts';
import type { Grid, Puzzle } from '../model/puzzle.ts';
import { type Advice, advise } from './hint.ts';
import { lesson, ratingOf, styleFor } from './lesson.ts';
import { type Difficulty, difficultyOf, difficultyOfRating } from './level.ts';
import type { Moment, TutorStyle } from './moment.ts';
import { neededSteps, withoutSpareSteps } from './pruning.ts';

interface TutorQuestion extends Pick<Question, 'timeout' | 'diagnose'> {
  readonly style?: TutorStyle;
  readonly full?: boolean;
}

export interface Explanation {
  readonly puzzle: Puzzle;
  readonly solution: Grid;
  readonly moments: readonly Moment[];
  /** The same in both styles. */
  readonly difficulty: Difficulty;
}

export function explainEntry(
  entry: Item['entry'],
  question: TutorQuestion,
  deadline: Deadline,
): Pausable<Proven<Explanation>> {
  return ifUnique(entry, question, deadline, function* (puzzle, solution, timeLimit) {
    const context = { puzzle, full: question.full, deadline: timeLimit };
    const style = styleFor(puzzle, question.style);
    const moments = [...lesson(Position.of(puzzle), solution, style, context)];
    if (style === 'rating') {
      const difficulty = isClassic(puzzle.layout)
        ? difficultyOfRating(ratingOf(moments, question.full))
        : yield* difficultyOf(solution, context);
      return { puzzle, solution, moments, difficulty };
    }
    const difficulty = yield* difficultyOf(solution, context, moments);
    return {
      puzzle,
      solution,
      moments: neededSteps(withoutSpareSteps(moments, context), context),
      difficulty,
    };
  });
}

/** `readGrid` gives the player's grid. Without it, a saved game or the puzzle itself shows how far the player is. */
export function* hintEntry(
  entry: Item['entry'],
  readGrid: ((puzzle: Puzzle) => PlayerGrid) | undefined,
  question: TutorQuestion,
  deadline: Deadline,
): Pausable<Proven<Advice>> {
  if (entry.kind === 'invalid') return { answer: { verdict: 'invalid', cause: entry.message } };
  const own = entry.progress ? playerGrid(entry.puzzle, entry.progress) : entry.puzzle;
  const progress = readGrid?.(entry.puzzle) ?? own;
  if (progress instanceof Fault) return { answer: { verdict: 'invalid', cause: progress.message } };
  const adviseOn = (puzzle: Puzzle, solution: Grid, timeLimit: Deadline): Advice =>
    advise(puzzle, solution, progress, question.style, timeLimit, question.full);

  // Where the digits alone settle the solution, the pencil marks are the player's, and may be mistaken.
  if (entry.puzzle.candidates) {
    const digitsOnly = { ...entry, puzzle: { ...entry.puzzle, candidates: undefined } };
    const proven = yield* ifUnique(digitsOnly, { timeout: question.timeout }, deadline, adviseOn);
    if (proven.result || proven.answer.verdict === 'timeout') return proven;
  }
  return yield* ifUnique(entry, question, deadline, adviseOn);
}
