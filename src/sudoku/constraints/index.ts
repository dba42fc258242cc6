/** What follows from the registry for a whole layout. */

import type { Cells } from '../model/cells.ts';
import type { Layout } from '../model/layout.ts';
import { type Constraint, forPlayers, kindOf } from './registry.late.ts';

export type { Constraint, ConstraintType, SudokuConstraint } from './registry.late.ts';
export { forPlayers, kindOf };

/** All that a layout says beyond its rows, columns, and boxes or regions: its cages, rules and other constraints. */
export const constraintsOf = ({ cages, rules, constraints }: Layout): Constraint[] => [
  ...cages.map((cage): Constraint => ({ type: 'cage', ...cage })),
  ...rules.map((type): Constraint => ({ type })),
  ...constraints,
];

/** The same without the layout's `cages`, for code that treats those by itself. */
export const constraintsBesideCages = (layout: Layout): Constraint[] =>
  constraintsOf({ ...layout, cages: [] });

/** What players call a constraint: the setter's name for it, or that of its kind. */
export const nameForPlayers = (constraint: Constraint): string =>
  ('name' in constraint && constraint.name) || kindOf(constraint).name;

/** Whether relabelling the digits of a solution always gives another grid that keeps the layout. */
export const treatsDigitsAlike = (layout: Layout): boolean =>
  constraintsOf(layout).every((constraint) => kindOf(constraint).treatsDigitsAlike(constraint));

/** The sets of cells, other than houses, in which a constraint lets no digit repeat. */
export const distinctSetsOf = (constraint: Constraint, layout: Layout): readonly Cells[] =>
  kindOf(constraint).distinct?.(constraint, layout) ?? [];

/** The cells that a constraint speaks of, each once. */
export function cellsOf(constraint: Constraint, layout: Layout): Cells {
  const kind = kindOf(constraint);
  const parts = [...kind.conditions(constraint, layout), ...(kind.houses?.(constraint, layout) ?? [])];
  const listed = 'cells' in constraint ? constraint.cells : [];
  return [
    ...new Set([
      ...listed,
      ...parts.flatMap(({ cells }) => cells),
      ...distinctSetsOf(constraint, layout).flat(),
    ]),
  ];
}
