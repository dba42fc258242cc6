/**
 * Large fish and subsets hardly ever arise by chance, so clue removal is steered towards one.
 *
 * All are the same figure. Take nine true candidates: those of one digit, or those of one house. Crossing the
 * i-th with the j-th gives a square of candidates with the true ones on its diagonal, in which the first n rows
 * are confined to the first n columns:
 *
 *     # # # . . . . . .        # the pattern          fish          rows x columns, of one digit
 *     # # # . . . . . .        . must be absent       hidden set    digits x cells, of one house
 *     # # # . . . . . .        x what it removes      naked set     cells x digits, of one house
 *     x x x
 *     x x x ...
 */

import type { Random } from '../../../runtime/random.ts';
import type { AnyTechnique } from '../../logic/player/catalogue.ts';
import type { Candidate } from '../../logic/step.ts';
import { geometryOf } from '../../model/geometry.ts';
import { CLASSIC } from '../../model/layout.ts';
import type { Grid } from '../../model/puzzle.ts';

/** How much each cell's clue is worth keeping. The least valued are removed first. */
export type ClueWeights = (solution: Grid, random: Random) => Float64Array;

interface CandidateMatrix {
  /** The cells of the nine true candidates. */
  readonly cells: readonly number[];
  cross(first: number, second: number): Candidate;
}

function fish(solution: Grid, random: Random): CandidateMatrix {
  const digit = 1 + random.below(9);
  const cells = [...solution.keys()].filter((cell) => solution[cell] === digit);
  const meet = (inRow: number, inColumn: number): Candidate => ({
    cell: inRow - (inRow % 9) + (inColumn % 9),
    digit,
  });
  return { cells, cross: random.below(2) ? meet : (first, second) => meet(second, first) };
}

const anyHouse = (random: Random): readonly number[] => geometryOf(CLASSIC).houses[random.below(27)].cells;

const hiddenSet = (solution: Grid, random: Random): CandidateMatrix => ({
  cells: anyHouse(random),
  cross: (first, second) => ({ cell: second, digit: solution[first] }),
});

const nakedSet = (solution: Grid, random: Random): CandidateMatrix => ({
  cells: anyHouse(random),
  cross: (first, second) => ({ cell: first, digit: solution[second] }),
});

/** A clue earns 1 for each `.` that it rules out, and pays these for each `#` and each `x`. */
const SPOILS_PATTERN = 2;
const SPOILS_EFFECT = 0.2;

const weights =
  (matrixOf: (solution: Grid, random: Random) => CandidateMatrix, n: number): ClueWeights =>
  (solution, random) => {
    const { peers } = geometryOf(CLASSIC);
    const { cells, cross } = matrixOf(solution, random);
    const shuffled = random.shuffle([...cells]);
    const values = new Float64Array(solution.length);
    for (const [row, first] of shuffled.entries()) {
      for (const [column, second] of shuffled.entries()) {
        if (row >= n && column >= n) continue;
        const value = column >= n ? 1 : row >= n ? -SPOILS_EFFECT : -SPOILS_PATTERN;
        const { cell, digit } = cross(first, second);
        values[cell] += value;
        for (const peer of peers[cell]) if (solution[peer] === digit) values[peer] += value;
      }
    }
    // With all nine cells empty, the figure has no smaller complement that would be found first.
    for (const cell of cells) values[cell] = -solution.length;
    return values;
  };

export const CLUE_WEIGHTS: Partial<Record<AnyTechnique, ClueWeights>> = {
  swordfish: weights(fish, 3),
  jellyfish: weights(fish, 4),
  // Removing clues towards a fish often leaves a few places too many, which are its fins.
  'finned-swordfish': weights(fish, 3),
  'sashimi-swordfish': weights(fish, 3),
  'finned-jellyfish': weights(fish, 4),
  'sashimi-jellyfish': weights(fish, 4),
  'naked-quad': weights(nakedSet, 4),
  'hidden-quad': weights(hiddenSet, 4),
};
