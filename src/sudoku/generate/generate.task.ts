import type { Task } from '../../parallel/task.ts';
import { Random, seedFrom } from '../../runtime/random.ts';
import type { Layout } from '../layout.ts';
import { PuzzleGenerator, type UniquePuzzle } from './generator.ts';
import type { Symmetry } from './symmetry.ts';
import type { Target } from './target.ts';

export interface GenerateRequest {
  readonly layout: Layout;
  readonly symmetry: Symmetry;
  readonly seed: number;
  readonly target?: Target;
  /** Gives each puzzle made for a target its exact rating, which the search may not have needed. */
  readonly withRatings?: boolean;
}

/** Each attempt draws on a random stream of its own, so it does not matter how attempts are grouped or shared out. */
export interface Attempts {
  readonly first: number;
  readonly count: number;
}

export interface GeneratedBatch {
  /** At most one from each attempt, in order. */
  readonly puzzles: UniquePuzzle[];
  /** Puzzles made, whether kept or not. */
  readonly tried: number;
  readonly searches: number;
}

export const task: Task<GenerateRequest, Attempts, GeneratedBatch> = {
  name: 'generate',

  async prepare({ withRatings, ...request }) {
    const { layout, symmetry, target } = request;
    // The same seed at another level or symmetry must give unrelated puzzles, or a book would repeat its solutions.
    const seed = seedFrom(request);
    // The techniques are loaded only for those who ask for a rating.
    const climbing = target && (await import('./hill-climb.ts'));
    return ({ first, count }, deadline) => {
      const generator = new PuzzleGenerator(layout, symmetry, deadline);
      const puzzles: UniquePuzzle[] = [];
      for (let attempt = first; attempt < first + count; attempt++) {
        const random = new Random(seed, attempt);
        const puzzle = climbing ? climbing.hillClimb(target, generator, random) : generator.fresh(random);
        if (puzzle) puzzles.push(climbing && withRatings ? climbing.withRating(puzzle, generator) : puzzle);
      }
      return { puzzles, tried: generator.tried, searches: generator.oracle.searches };
    };
  },
};
