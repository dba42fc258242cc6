/** Chooses the given digits of a graded puzzle: a player is given one wherever they are stuck, and needless ones go again. */
import { countBits } from '../../runtime/bits.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import type { Layout } from '../layout.ts';
import type { Grid } from '../puzzle.ts';
import { Position } from '../techniques/position.ts';
import { withOrbit } from './clue-count.ts';
import { puzzleOf } from './generator.ts';
import type { Grader } from './grader.ts';
import type { Orbit } from './symmetry.ts';

/** Of this many open orbits, the one with the most candidates is given. */
const CHOICES = 3;

/** Clues with which easy or medium steps finish the puzzle. `orbits` are in the order in which to try them. */
export function* sufficientClues(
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
    yield* grader.advance(position, layout, clues, grader.level === 'easy' ? 'easy' : 'medium');
    if (position.solved) return clues;
    const open = orbits.filter((orbit) => candidatesIn(orbit) > 0).slice(0, CHOICES);
    const orbit = open.reduce((best, other) => (candidatesIn(other) > candidatesIn(best) ? other : best));
    clues = withOrbit(clues, orbit, solution);
    for (const cell of orbit) if (position.grid[cell] === 0) position.place(cell, solution[cell]);
  }
}

/** Takes out each orbit of clues that a player of the level can do without, until `isDone`. */
export function* thinnedClues(
  layout: Layout,
  start: Grid,
  solution: Grid,
  orbits: readonly Orbit[],
  grader: Grader,
  isDone: (clues: Grid) => boolean,
): Pausable<Grid> {
  let clues = start;
  for (const orbit of orbits.filter(([cell]) => start[cell] !== 0)) {
    if (isDone(clues)) break;
    const fewer = withOrbit(clues, orbit);
    if ((yield* grader.stuckCells(layout, fewer, solution)).length === 0) clues = fewer;
  }
  return clues;
}
