/** Chooses the given digits of a graded puzzle: a player is given one wherever they are stuck, and needless ones go again. */

import { countBits } from '../../../runtime/bits.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import { Position } from '../../logic/position.ts';
import type { Layout } from '../../model/layout.ts';
import type { Grid } from '../../model/puzzle.ts';
import { clueCount, withOrbit } from './clue-count.ts';
import { puzzleOf } from './generator.ts';
import type { Grader } from './grader.ts';
import type { Orbit } from './symmetry.ts';

/** Of this many open orbits, the one with the most candidates is given. */
const CHOICES = 3;

/** How often clues are put back and others taken out, before the layout is given up. */
const MOST_ROUNDS = 6;
const ORBITS_PUT_BACK = 3;

/**
 * At `most` so many clues that make a puzzle of the level, if any are found. Clues go only until it has that level,
 * or as far as they can if no level was asked for. `shuffled` gives the orbits, those that suit a clue best first.
 */
export function* givensFor(
  layout: Layout,
  solution: Grid,
  shuffled: () => Orbit[],
  most: number,
  grader: Grader,
): Pausable<Grid | undefined> {
  const solves = function* (clues: Grid): Pausable<boolean> {
    return (yield* grader.stuckCells(layout, clues, solution, true)).length === 0;
  };
  let clues = yield* sufficientClues(layout, solution, shuffled(), grader);
  const isDone = (): boolean => grader.isHardEnough() && clueCount(clues) <= most;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const orbits = shuffled();
    const given = orbits.filter(([cell]) => clues[cell] !== 0).reverse();
    const added = round === 0 ? [] : orbits.filter(([cell]) => clues[cell] === 0).slice(0, ORBITS_PUT_BACK);
    clues = withOrbit(clues, added.flat(), solution);
    if (!(yield* solves(clues))) continue;
    for (const orbit of [...given, ...added]) {
      if (grader.level && isDone()) break;
      const fewer = withOrbit(clues, orbit);
      if (yield* solves(fewer)) clues = fewer;
    }
    if (clueCount(clues) > most + ORBITS_PUT_BACK) break;
    if (!grader.grade) yield* grader.hasLevel(layout, clues, solution);
    if (isDone()) return clues;
  }
  return undefined;
}

/** Clues with which easy or medium steps finish the puzzle. `orbits` are in the order in which to try them. */
function* sufficientClues(
  layout: Layout,
  solution: Grid,
  orbits: readonly Orbit[],
  grader: Grader,
): Pausable<Grid> {
  let clues: Grid = new Uint8Array(solution.length);
  const position = Position.of(puzzleOf(layout, clues));
  const candidatesIn = (orbit: Orbit): number =>
    orbit.reduce((count, cell) => count + countBits(position.candidates[cell]), 0);
  for (;;) {
    // Harder steps cost the most where they fail, and some hold only once there is one solution.
    yield* grader.advance(position, layout, clues, grader.level === 'medium' ? 'medium' : 'easy');
    if (position.solved) return clues;
    const open = orbits.filter((orbit) => candidatesIn(orbit) > 0).slice(0, CHOICES);
    const orbit = open.reduce((best, other) => (candidatesIn(other) > candidatesIn(best) ? other : best));
    clues = withOrbit(clues, orbit, solution);
    for (const cell of orbit) if (position.grid[cell] === 0) position.place(cell, solution[cell]);
  }
}
