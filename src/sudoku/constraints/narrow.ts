/**
 * Applies the constraints' definitions to a partly filled grid by brute force: which candidates are left, and which
 * constraints are broken.
 */

import { countBits } from '../../runtime/bits.ts';
import type { Cells } from '../model/cells.ts';
import { geometryOf } from '../model/geometry.ts';
import type { Layout } from '../model/layout.ts';
import { type Candidates, digitBit, digitsIn, type Grid, startingCandidates } from '../model/puzzle.ts';
import { type Constraint, constraintsOf, kindOf } from './index.ts';
import type { CellCondition } from './kind.ts';

/** A condition whose cells can be filled in more ways than this is passed over until fewer are left. */
const MOST_FILLINGS = 5000;

export const conditionsOf = (constraints: readonly Constraint[], layout: Layout): CellCondition[] =>
  constraints.flatMap((constraint) => kindOf(constraint).conditions(constraint, layout));

/** The candidates, less the digits that are in no filling of some condition's cells that satisfies it. */
export function narrowed(
  candidates: Candidates,
  conditions: readonly CellCondition[],
  layout: Layout,
): Candidates {
  const next = candidates.slice();
  for (const condition of conditions) {
    const cells = [...new Set(condition.cells)];
    const fillings = cells.reduce((product, cell) => product * countBits(candidates[cell]), 1);
    if (fillings === 0 || fillings > MOST_FILLINGS) continue;
    const used = digitsThatFit(condition, cells, candidates, layout);
    for (const [at, cell] of cells.entries()) next[cell] &= used[at];
  }
  return next;
}

function digitsThatFit(
  condition: CellCondition,
  cells: readonly number[],
  candidates: Candidates,
  layout: Layout,
): number[] {
  const { peers } = geometryOf(layout);
  const places = condition.cells.map((cell) => cells.indexOf(cell));
  const earlierPeers = cells.map((cell, at) =>
    cells.slice(0, at).flatMap((other, place) => (peers[cell].includes(other) ? place : [])),
  );
  const used = cells.map(() => 0);
  const filling: number[] = [];

  function fill(at: number): void {
    if (at === cells.length) {
      if (!condition.holds(places.map((place) => filling[place]))) return;
      for (const [place, digit] of filling.entries()) used[place] |= digitBit(digit);
      return;
    }
    const taken = earlierPeers[at].reduce((mask, place) => mask | digitBit(filling[place]), 0);
    for (const digit of digitsIn(candidates[cells[at]] & ~taken)) {
      filling[at] = digit;
      fill(at + 1);
    }
  }

  fill(0);
  return used;
}

/** A constraint that no way of filling its blanks can satisfy, and the filled cells that are to blame. */
interface BrokenConstraint {
  readonly constraint: Constraint;
  readonly cells: Cells;
}

/**
 * The cages, rules and constraints that the digits of a grid break, each looked at alone. One with many blanks may
 * be missed, but none that is full. A digit that repeats where it may not is a clash: see `findClashes`.
 */
export function findBroken(layout: Layout, grid: Grid): BrokenConstraint[] {
  const start = startingCandidates({ layout, clues: grid, symbols: '' });
  return constraintsOf(layout).flatMap((constraint) => {
    const cells = new Set(
      failingConditions(conditionsOf([constraint], layout), start, layout).flatMap(({ cells }) => cells),
    );
    const filled = [...cells].filter((cell) => grid[cell] !== 0);
    return filled.length > 0 ? { constraint, cells: filled } : [];
  });
}

/** Those that fail by themselves. If none does but they fail together, as along a thermometer, all that took part. */
function failingConditions(
  conditions: readonly CellCondition[],
  start: Candidates,
  layout: Layout,
): readonly CellCondition[] {
  const failing = conditions.filter((condition) => narrowed(start, [condition], layout).includes(0));
  if (failing.length > 0) return failing;
  for (let before = start; ; ) {
    const after = narrowed(before, conditions, layout);
    if (after.includes(0))
      return conditions.filter(({ cells }) => cells.some((cell) => after[cell] !== start[cell]));
    if (after.every((mask, cell) => mask === before[cell])) return [];
    before = after;
  }
}
