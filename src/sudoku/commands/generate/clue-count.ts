/** Brings the number of a puzzle's clues into a range. */

import { asPausable, type Pausable } from '../../../runtime/pausable.ts';
import type { Random } from '../../../runtime/random.ts';
import type { Grid } from '../../model/puzzle.ts';
import type { ClueTest } from './clue-removal.ts';
import type { PuzzleGenerator, UniquePuzzle } from './generator.ts';
import type { Orbit } from './symmetry.ts';

/** Both ends are included. */
export type ClueRange = readonly [fewest: number, most: number];

/** Few minimal 9x9 puzzles have more. */
export const USUAL_CLUES = 26;

/** Neighbours to try without losing a clue. */
const MOST_IDLE = 500;

export function clueCount(clues: Grid): number {
  let count = 0;
  for (let cell = 0; cell < clues.length; cell++) if (clues[cell] !== 0) count++;
  return count;
}

/** The clues, with the digits of the `solution` in an orbit, or else with none there. */
export function withOrbit(clues: Grid, orbit: Orbit, solution?: Grid): Grid {
  const changed = clues.slice();
  for (const cell of orbit) changed[cell] = solution?.[cell] ?? 0;
  return changed;
}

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
    if (clues[orbit[0]] !== 0) continue;
    const more = withOrbit(clues, orbit, solution);
    if (clueCount(more) <= most && (yield* asPausable(keeps(more, solution)))) clues = more;
  }
  return clueCount(clues) >= fewest && clueCount(clues) <= most ? clues : undefined;
}
