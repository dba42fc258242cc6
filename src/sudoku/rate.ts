import type { Deadline } from '../runtime/deadline.ts';
import { finish, type Pausable } from '../runtime/pausable.ts';
import type { Puzzle } from './puzzle.ts';
import { BEYOND, type TechniqueName } from './techniques/catalogue.ts';
import { nextStep } from './techniques/next-step.ts';
import { Position } from './techniques/position.ts';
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
}

interface RatingLimits {
  /** Stop as soon as the rating is sure to be higher than this, and give `ceiling + 1` and `beyond`. */
  readonly ceiling?: number;
  readonly deadline: Deadline;
}

/** Rates a puzzle that is known to have exactly one solution. */
export const ratePuzzle = (puzzle: Puzzle, limits: RatingLimits): Rating =>
  finish(rateWithPauses(puzzle, limits));

export function* rateWithPauses(
  puzzle: Puzzle,
  { ceiling = Infinity, deadline }: RatingLimits,
): Pausable<Rating> {
  deadline.check();
  const position = Position.of(puzzle);
  const techniques = new Set<TechniqueName>();
  let rating = 0;
  let technique: TechniqueName | undefined;
  while (!position.solved) {
    const step = nextStep(position, deadline, ceiling);
    if (!step) return { rating: Math.min(ceiling + 1, BEYOND), beyond: true, techniques };
    if (step.rating > rating) ({ rating, technique } = step);
    techniques.add(step.technique);
    position.apply(step);
    // What is no harder than a step already taken cannot change the rating.
    sweepSingles(position, rating);
    yield 'paused';
  }
  return { rating, beyond: false, technique, techniques };
}
