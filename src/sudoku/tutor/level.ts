/** How hard any puzzle is: by its rating if it is classic 9x9, and else on the player's scale. */

import type { Deadline } from '../../runtime/deadline.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import { tablesOf } from '../logic/board.ts';
import { type Level, levelOf } from '../logic/catalogue.ts';
import {
  type AnyTechnique,
  isPlayerTechnique,
  type PlayerTechnique,
  rankOf,
} from '../logic/player/catalogue.ts';
import { advance, gradePuzzle } from '../logic/player/grade.ts';
import { Position } from '../logic/position.ts';
import { type Rating, rateWithPauses } from '../logic/rate.ts';
import { hasOwnLinks } from '../logic/variants/statements.ts';
import { isClassic } from '../model/layout.ts';
import type { Grid, Puzzle } from '../model/puzzle.ts';
import { type LessonContext, lesson } from './lesson.ts';
import type { Moment, Move } from './moment.ts';
import { withoutDetours, withoutSpareSteps } from './pruning.ts';

export interface Difficulty extends Partial<Pick<Rating, 'rating' | 'pearl' | 'diamond'>> {
  readonly level: Level;
  /** That of the hardest step. A full grid has none, nor has a puzzle that is beyond. */
  readonly technique?: AnyTechnique;
  /** The techniques do not finish the puzzle, so its explanation has trial and error. */
  readonly beyond: boolean;
}

export const difficultyOfRating = (rating: Rating): Difficulty => ({
  ...rating,
  level: levelOf(rating.rating),
});

/** Takes a puzzle with this one solution. `path` is its lesson in the player's style, if the caller has that already. */
export function* difficultyOf(
  solution: Grid,
  context: LessonContext,
  path?: readonly Moment[],
): Pausable<Difficulty> {
  const { puzzle, deadline } = context;
  if (isClassic(puzzle.layout)) return difficultyOfRating(yield* rateWithPauses(puzzle, context));
  if (!puzzle.clues.includes(0)) return { level: 'easy', beyond: false };
  const isGraded = path?.every(({ move }) => isPlayerTechnique(move.technique)) ?? true;
  // The advanced searches of a variant are too slow to make twice, and its path takes the easiest steps in any case.
  const ceiling = hasOwnLinks(tablesOf(puzzle.layout)) ? 'hard' : 'diabolical';
  const grade = isGraded && gradePuzzle(puzzle, { ceiling, deadline });
  if (grade) return { level: grade.level, technique: grade.hardest, beyond: false };

  // Whether what-ifs finish a puzzle depends on which are taken, so this follows the path that `explain` shows.
  let hardest: Pick<Move, 'rating'> & { technique?: AnyTechnique } = { rating: 0 };
  for (const { move } of path ?? lesson(Position.of(puzzle), solution, 'player', context)) {
    if (move.technique === 'trial-and-error') return { level: 'diabolical', beyond: true };
    if (move.rating > hardest.rating) hardest = move;
    yield 'paused';
  }
  return { level: 'diabolical', technique: hardest.technique, beyond: false };
}

/**
 * Whether the technique is the `hardest` step when `explain` solves the puzzle, is `used` on the way to something
 * harder, or is `unused`. A puzzle to practise it on needs the first.
 */
export function roleOf(
  technique: PlayerTechnique,
  puzzle: Puzzle,
  solution: Grid,
  deadline: Deadline,
): 'hardest' | 'used' | 'unused' {
  const context = { puzzle, deadline };
  const position = Position.of(puzzle);
  if (advance(position, context, technique) !== technique) return 'unused';
  if (!position.solved) return 'used';
  // The short path may take other steps than the easiest.
  const steps = withoutDetours(
    withoutSpareSteps([...lesson(Position.of(puzzle), solution, 'player', context)], context),
  );
  return Math.max(...steps.map(({ move }) => rankOf(move.technique))) === rankOf(technique)
    ? 'hardest'
    : 'used';
}
