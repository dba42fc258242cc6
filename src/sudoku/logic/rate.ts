import type { Deadline } from '../../runtime/deadline.ts';
import { finish, type Pausable } from '../../runtime/pausable.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { BEYOND, TECHNIQUES, type TechniqueName } from './catalogue.ts';
import { nestedStep } from './chains/find.late.ts';
import { nextStep } from './next-step.ts';
import { Position } from './position.ts';
import { sweepSingles } from './techniques/singles.ts';

export interface Rating {
  /** The rating of the hardest step, in tenths; 0 for a full grid. */
  readonly rating: number;
  /** The techniques do not finish the puzzle, so `rating` is only a lower bound. */
  readonly beyond: boolean;
  /** The technique of the first step with that rating. A full grid has none, nor has a puzzle that is beyond. */
  readonly technique?: TechniqueName;
  /** The techniques that the solve used. Singles may be missing. */
  readonly techniques: ReadonlySet<TechniqueName>;
  /** Only with `full`: the highest rating up to the first placement, and the rating of the first step. */
  readonly pearl?: number;
  readonly diamond?: number;
}

interface RatingLimits {
  /** Stop as soon as the rating is sure to be higher than this, and give `ceiling + 1` and `beyond`. */
  readonly ceiling?: number;
  /** Goes on with nested chains where the other techniques end. It cannot go with a `ceiling`. */
  readonly full?: boolean;
  readonly deadline: Deadline;
}

/** Rates a puzzle that is known to have exactly one solution. */
export const ratePuzzle = (puzzle: Puzzle, limits: RatingLimits): Rating =>
  finish(rateWithPauses(puzzle, limits));

export function* rateWithPauses(
  puzzle: Puzzle,
  { ceiling = Infinity, full, deadline }: RatingLimits,
): Pausable<Rating> {
  deadline.check();
  const position = Position.of(puzzle);
  const techniques = new Set<TechniqueName>();
  let rating = 0;
  let technique: TechniqueName | undefined;
  let pearl = 0;
  let diamond = 0;
  let hasPlaced = false;
  const clueCount = position.filledCount;
  while (!position.solved) {
    const step = nextStep(position, deadline, ceiling) ?? (full ? nestedStep(position, deadline) : undefined);
    if (!step) break;
    if (step.rating > rating) ({ rating, technique } = step);
    techniques.add(step.technique);
    position.apply(step);
    // A step no harder than one already taken cannot change the rating.
    sweepSingles(position, rating);
    diamond ||= rating;
    if (!hasPlaced) pearl = rating;
    hasPlaced = position.filledCount > clueCount;
    yield 'paused';
  }
  if (position.solved)
    return { rating, beyond: false, technique, techniques, ...(full && { pearl, diamond }) };
  if (!full) return { rating: Math.min(ceiling + 1, BEYOND), beyond: true, techniques };
  const bound = Math.max(rating, TECHNIQUES['nested-dynamic-chain'].lowest);
  return {
    rating: bound,
    beyond: true,
    techniques,
    pearl: hasPlaced ? pearl : bound,
    diamond: diamond || bound,
  };
}

/** A rating in tenths as players write it: `7.2`, or `9.5+` for a puzzle that the techniques do not finish. */
export function ratingText({ rating, beyond }: { rating: number; beyond?: boolean }): string {
  return `${(rating / 10).toFixed(1)}${beyond ? '+' : ''}`;
}
