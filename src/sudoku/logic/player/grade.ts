/** How hard a puzzle is for a player: by the hardest step on a path that always takes the easiest. */

import type { Deadline } from '../../../runtime/deadline.ts';
import { isClassic } from '../../model/layout.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { LEVELS, type Level, levelOf } from '../catalogue.ts';
import { Position } from '../position.ts';
import { ratePuzzle } from '../rate.ts';
import { sweepSingles } from '../techniques/singles.ts';
import { PLAYER_TECHNIQUE_NAMES, PLAYER_TECHNIQUES, type PlayerTechnique, rankOf } from './catalogue.ts';
import { easiestSteps, type SolveContext } from './ladder.ts';

/** Larger grids are not made or printed by level: the search for a step that is not there takes too long. */
export const LARGEST_GRADED_SIZE = 9;

export interface Grade {
  readonly level: Level;
  readonly hardest: PlayerTechnique;
}

interface GradeLimits {
  /** The hardest level or technique to try. By default all are tried, but never forcing chains. */
  readonly ceiling?: Level | PlayerTechnique;
  readonly deadline: Deadline;
}

/**
 * Grades a puzzle of any size and kind that has exactly one solution. There is no grade if the techniques up to the
 * ceiling do not finish it. Only the uniqueness techniques, all `hard`, rely on that one solution: with a ceiling of
 * `easy` or `medium`, a grade also proves that a solvable puzzle is unique.
 */
export function gradePuzzle(
  puzzle: Puzzle,
  { ceiling = 'diabolical', deadline }: GradeLimits,
): Grade | undefined {
  const position = Position.of(puzzle);
  const last = PLAYER_TECHNIQUE_NAMES.findLast(
    (name) => name === ceiling || PLAYER_TECHNIQUES[name].level === ceiling,
  );
  const hardest = advance(position, { puzzle, deadline }, last);
  return position.solved ? { level: PLAYER_TECHNIQUES[hardest].level, hardest } : undefined;
}

/** Takes the easiest step for as long as there is one up to `ceiling`, and returns the hardest technique used. */
export function advance(
  position: Position,
  context: SolveContext,
  ceiling?: PlayerTechnique,
): PlayerTechnique {
  let hardest = 0;
  for (;;) {
    const [step, ...others] = easiestSteps(position, context, ceiling);
    if (!step) break;
    hardest = Math.max(hardest, rankOf(step.technique));
    position.apply(step);
    // What the other sums and constraints rule out stays ruled out, and to find it again would take most of the time.
    if (step.technique === 'constraint' || (step.evidence.kind === 'sum' && step.placements.length === 0))
      for (const other of others) position.apply(other);
    // Singles cannot change the result any more, so they need not be steps.
    if (hardest >= rankOf('naked-single')) sweepSingles(position, Number.POSITIVE_INFINITY);
  }
  return PLAYER_TECHNIQUE_NAMES[hardest];
}

/**
 * The level of a puzzle with one solution: by the rating for classic 9x9, and else by the hardest step of the player's
 * path. What is harder than the `ceiling` counts as `diabolical`, so the slow techniques are never tried.
 */
export function levelOfPuzzle(puzzle: Puzzle, deadline: Deadline, ceiling: Level = 'hard'): Level {
  const tried = ceiling === 'diabolical' ? 'hard' : ceiling;
  if (!isClassic(puzzle.layout))
    return gradePuzzle(puzzle, { ceiling: tried, deadline })?.level ?? 'diabolical';
  const { rating, beyond } = ratePuzzle(puzzle, { ceiling: LEVELS[tried].highest, deadline });
  return beyond ? 'diabolical' : levelOf(rating);
}
