import type { Cells } from '../model/cells.ts';
import type { Layout } from '../model/layout.ts';
import { type Candidates, type Grid, startingCandidates } from '../model/puzzle.ts';
import { type Constraint, constraintsOf } from './index.ts';
import type { CellCondition } from './kind.ts';
import { conditionsOf, narrowed } from './narrow.ts';

/** A constraint that no way of filling its blanks can keep, and the filled cells that are to blame. */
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
