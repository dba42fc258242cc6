import type { Deadline } from '../../../runtime/deadline.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import type { Random } from '../../../runtime/random.ts';
import type { Grade } from '../../logic/player/grade.ts';
import type { Rating } from '../../logic/rate.ts';
import type { Layout } from '../../model/layout.ts';
import type { Grid } from '../../model/puzzle.ts';
import { type ClueTest, removeClues } from './clue-removal.ts';
import type { ClueWeights } from './clue-weights.ts';
import { Oracle } from './oracle.ts';
import { randomGrid } from './random-grid.ts';
import { type Orbit, orbitsOf, type Symmetry } from './symmetry.ts';

/** A puzzle with exactly one solution. */
export interface UniquePuzzle {
  readonly clues: Grid;
  readonly solution: Grid;
  /** Every orbit of clues is known to be needed. */
  readonly minimal: boolean;
  readonly rating?: Rating;
  readonly grade?: Grade;
  /** With its own regions, cages and constraints, if a kind was asked for. */
  readonly layout?: Layout;
}

/** A way to make the puzzles of one request, with counts of its work so far. */
export interface GenerationMethod {
  /** One attempt, which may fail. */
  attempt(random: Random): Pausable<UniquePuzzle | undefined>;
  work(): { tried: number; searches: number };
}

interface Guidance {
  readonly weights?: ClueWeights;
  /** An orbit stays unless the clues without it pass this test. */
  readonly allows?: ClueTest;
}

/** Makes puzzles of one layout and symmetry. */
export class PuzzleGenerator {
  tried = 0;
  readonly oracle: Oracle;
  readonly orbits: readonly Orbit[];

  constructor(
    readonly layout: Layout,
    symmetry: Symmetry,
    readonly deadline: Deadline,
  ) {
    this.oracle = new Oracle(layout, deadline);
    this.orbits = orbitsOf(symmetry, layout.size);
  }

  /** A puzzle made by removing clues from a new grid. */
  *fresh(random: Random, { weights, allows }: Guidance = {}): Pausable<UniquePuzzle> {
    const solution = yield* randomGrid(this.oracle, random);
    const orbits = random.shuffle([...this.orbits]);
    if (weights) {
      const values = weights(solution, random);
      const worth = (orbit: Orbit): number => orbit.reduce((sum, cell) => sum + values[cell], 0);
      orbits.sort((a, b) => worth(a) - worth(b));
    }
    return yield* this.dig(solution.slice(), solution, orbits, allows);
  }

  /** A puzzle much like `puzzle`: it gains a few orbits of clues, and loses those that they make needless. */
  neighbour({ clues: old, solution }: UniquePuzzle, random: Random): Pausable<UniquePuzzle> {
    const orbits = random.shuffle([...this.orbits]);
    const added = orbits.filter(([cell]) => old[cell] === 0).slice(0, 3 + random.below(3));
    const clues = old.slice();
    for (const cell of added.flat()) clues[cell] = solution[cell];
    return this.dig(clues, solution, [...orbits.filter(([cell]) => old[cell] !== 0), ...added]);
  }

  private *dig(
    clues: Grid,
    solution: Grid,
    orbits: readonly Orbit[],
    allows?: ClueTest,
  ): Pausable<UniquePuzzle> {
    const minimal = yield* removeClues(this.oracle, clues, solution, orbits, allows);
    this.tried++;
    return { clues, solution, minimal };
  }
}
