import type { Deadline } from '../../runtime/deadline.ts';
import type { Random } from '../../runtime/random.ts';
import type { Layout } from '../layout.ts';
import {
  allDigits,
  defaultSymbols,
  digitBit,
  type Grid,
  type Puzzle,
  startingCandidates,
} from '../puzzle.ts';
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
}

interface Guidance {
  readonly weights?: ClueWeights;
  /** An orbit stays unless the clues without it pass this test. */
  readonly allows?: (clues: Grid) => boolean;
}

export const puzzleOf = (layout: Layout, clues: Grid): Puzzle => ({
  layout,
  clues,
  symbols: defaultSymbols(layout.size),
});

/**
 * The search nodes that one puzzle may cost. On large grids the last clues need proofs that would take hours,
 * so each proof gets a share of what is left, and a clue stays if that does not decide it.
 */
function nodeBudget({ size, rules }: Layout): number {
  if (size <= (rules.length === 0 ? 16 : 9)) return Number.POSITIVE_INFINITY;
  // Above 20x20 no budget would be enough, and a larger one buys only a handful of clues.
  return size <= 20 ? 800_000 : 80_000;
}

const BUDGET_SHARES = 8;
const FEWEST_NODES = 200;

/** Makes puzzles of one layout and symmetry. */
export class PuzzleGenerator {
  tried = 0;
  readonly oracle: Oracle;
  private readonly orbits: readonly Orbit[];

  constructor(
    readonly layout: Layout,
    symmetry: Symmetry,
    readonly deadline: Deadline,
  ) {
    this.oracle = new Oracle(layout, deadline);
    this.orbits = orbitsOf(symmetry, layout.size);
  }

  /** A puzzle dug out of a new grid. */
  fresh(random: Random, { weights, allows }: Guidance = {}): UniquePuzzle {
    const solution = randomGrid(this.oracle, random);
    const orbits = random.shuffle([...this.orbits]);
    if (weights) {
      const values = weights(solution, random);
      const worth = (orbit: Orbit): number => orbit.reduce((sum, cell) => sum + values[cell], 0);
      orbits.sort((a, b) => worth(a) - worth(b));
    }
    return this.dig(solution.slice(), solution, orbits, allows);
  }

  /** A puzzle much like `puzzle`: it gains a few orbits of clues, and loses those that they make needless. */
  neighbour({ clues: old, solution }: UniquePuzzle, random: Random): UniquePuzzle {
    const orbits = random.shuffle([...this.orbits]);
    const added = orbits.filter(([cell]) => old[cell] === 0).slice(0, 3 + random.below(3));
    const clues = old.slice();
    for (const cell of added.flat()) clues[cell] = solution[cell];
    return this.dig(clues, solution, [...orbits.filter(([cell]) => old[cell] !== 0), ...added]);
  }

  /** Takes each orbit out of `clues` unless it is needed. One pass does, as a needed clue stays needed. */
  private dig(
    clues: Grid,
    solution: Grid,
    orbits: readonly Orbit[],
    allows?: (clues: Grid) => boolean,
  ): UniquePuzzle {
    const anyDigit = allDigits(this.layout.size);
    const candidates = startingCandidates(puzzleOf(this.layout, clues));
    const budgetEnd = this.oracle.spent + nodeBudget(this.layout);
    let minimal = true;

    const remove = (orbit: Orbit): boolean => {
      for (const cell of orbit) {
        // With the clue there was one solution, so any other must differ here. Looking only for that spares
        // the search from finding the known solution again.
        candidates[cell] = anyDigit ^ digitBit(solution[cell]);
        const share = Math.floor((budgetEnd - this.oracle.spent) / BUDGET_SHARES);
        const answer = this.oracle.ask(candidates, Math.max(share, FEWEST_NODES));
        if (answer === 'undecided') minimal = false;
        if (answer !== 'unsolvable') return false;
        candidates[cell] = anyDigit;
        clues[cell] = 0;
      }
      if (!allows || allows(clues)) return true;
      minimal = false;
      return false;
    };

    for (const orbit of orbits) {
      if (remove(orbit)) continue;
      for (const cell of orbit) {
        clues[cell] = solution[cell];
        candidates[cell] = digitBit(solution[cell]);
      }
    }
    this.tried++;
    return { clues, solution, minimal };
  }
}
