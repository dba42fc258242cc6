/** How hard a puzzle is for a player: by the hardest step on a path that always takes the easiest. */

import type { Deadline } from '../../../runtime/deadline.ts';
import { isClassic } from '../../model/layout.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { LEVELS, type Level, levelOf } from '../catalogue.ts';
import { Position } from '../position.ts';
import { ratePuzzle } from '../rate.ts';
import { sweepSingles } from '../techniques/singles.ts';
import {
  LAST_BASIC,
  OF_VARIANTS,
  PLAYER_TECHNIQUE_NAMES,
  PLAYER_TECHNIQUES,
  type PlayerTechnique,
  rankOf,
} from './catalogue.ts';
import { firstSteps, type SolveContext, techniquesUpTo } from './ladder.ts';
import { sweepCages } from './sums.ts';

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
export function gradePuzzle(puzzle: Puzzle, { ceiling, deadline }: GradeLimits): Grade | undefined {
  const position = Position.of(puzzle);
  const hardest = advance(position, { puzzle, deadline }, ceiling);
  return position.solved ? { level: PLAYER_TECHNIQUES[hardest].level, hardest } : undefined;
}

/** Takes the easiest step for as long as there is one up to `ceiling`, and returns the hardest technique used. */
export function advance(
  position: Position,
  context: SolveContext,
  ceiling: Level | PlayerTechnique = 'diabolical',
): PlayerTechnique {
  const techniques = techniquesUpTo(
    PLAYER_TECHNIQUE_NAMES.findLast((name) => name === ceiling || PLAYER_TECHNIQUES[name].level === ceiling),
  );
  let hardest = 0;
  for (;;) {
    const steps = firstSteps(techniques, position, context);
    if (steps.length === 0) return PLAYER_TECHNIQUE_NAMES[hardest];
    const rank = rankOf(steps[0].technique);
    const technique = PLAYER_TECHNIQUE_NAMES[rank];
    // To find the other steps again would take most of the time. Only a pattern can be spoilt by what they remove.
    const takesAll = rank <= rankOf(LAST_BASIC) || OF_VARIANTS.includes(technique);
    for (const step of steps)
      if (step === steps[0] || (takesAll && step.placements.length === 0)) position.apply(step);
    if (rank > hardest && rank > rankOf(SLOWEST)) postpone(techniques, SLOWEST, technique);
    hardest = Math.max(hardest, rank);
    sweep(position, hardest);
  }
}

/** Once a harder technique has been needed, that is tried before this one, which cannot raise the grade. */
const SLOWEST: PlayerTechnique = 'sum-bounds';

function postpone(techniques: PlayerTechnique[], technique: PlayerTechnique, until: PlayerTechnique): void {
  techniques.splice(techniques.indexOf(technique), 1);
  techniques.splice(techniques.indexOf(until) + 1, 0, technique);
}

/** Singles and combinations up to the `hardest` rank so far cannot change the grade, so they need not be steps. */
function sweep(position: Position, hardest: number): void {
  if (hardest < rankOf('naked-single')) return;
  for (let before = -1; before !== position.revision; ) {
    sweepSingles(position, Number.POSITIVE_INFINITY);
    before = position.revision;
    if (hardest >= rankOf('cage-combination')) sweepCages(position);
  }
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
