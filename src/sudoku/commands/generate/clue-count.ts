/** Brings the number of a puzzle's clues into a range. */

import { asPausable, type Pausable } from '../../../runtime/pausable.ts';
import type { Random } from '../../../runtime/random.ts';
import type { Grid } from '../../model/puzzle.ts';
import type { ClueTest } from './clue-removal.ts';
import type { PuzzleGenerator, UniquePuzzle } from './generator.ts';
import type { Orbit } from './symmetry.ts';

/** Both ends are included. */
export type ClueRange = readonly [fewest: number, most: number];

/** Neighbours to try without losing a clue. */
const MOST_IDLE = 500;

export const clueCount = (clues: Grid): number =>
  clues.reduce((count, digit) => count + Number(digit !== 0), 0);

/** The clues, with the digits of the `solution` in an orbit, or else with none there. */
export const withOrbit = (clues: Grid, orbit: Orbit, solution?: Grid): Grid =>
  clues.map((digit, cell) => (orbit.includes(cell) ? (solution?.[cell] ?? 0) : digit));

/** Walks through neighbouring puzzles that pass `keeps` and add no clues, until at most `most` clues are left. */
export function* withFewerClues(
  start: UniquePuzzle,
  most: number,
  generator: PuzzleGenerator,
  keeps: ClueTest,
  random: Random,
): Pausable<UniquePuzzle> {
  let puzzle = start;
  for (let idle = 0; idle < MOST_IDLE && clueCount(puzzle.clues) > most; idle++) {
    const next = yield* generator.neighbour(puzzle, random);
    const gain = clueCount(puzzle.clues) - clueCount(next.clues);
    if (gain < 0 || !(yield* asPausable(keeps(next.clues, next.solution)))) continue;
    if (gain > 0) idle = 0;
    puzzle = next;
  }
  return puzzle;
}

/** Adds orbits that pass `keeps`, in the order given, to a puzzle with too few clues. Nothing if it ends out of range. */
export function* withCluesInRange(
  start: Grid,
  solution: Grid,
  [fewest, most]: ClueRange,
  orbits: readonly Orbit[],
  keeps: ClueTest,
  random: Random,
): Pausable<Grid | undefined> {
  let clues = start;
  const spread = most < clues.length ? most - fewest : 0;
  const wanted = clueCount(clues) < fewest ? fewest + random.below(spread + 1) : 0;
  for (const orbit of orbits) {
    if (clueCount(clues) >= wanted) break;
    const more = withOrbit(clues, orbit, solution);
    if (clues[orbit[0]] === 0 && clueCount(more) <= most && (yield* asPausable(keeps(more, solution))))
      clues = more;
  }
  return clueCount(clues) >= fewest && clueCount(clues) <= most ? clues : undefined;
}
