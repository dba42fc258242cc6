/** What a terminal can say of a variant's rules, and of the digits that break them. */

import { capitalised } from '../../../text/wording.ts';
import { findBroken } from '../../constraints/broken.ts';
import { constraintName } from '../../constraints/describe.ts';
import { type Constraint, cellsOf, constraintsOf, forPlayers } from '../../constraints/index.ts';
import { findClashes } from '../../model/clashes.ts';
import type { Layout } from '../../model/layout.ts';
import type { Grid, Puzzle } from '../../model/puzzle.ts';
import { clashesText } from '../../output/verdict.ts';

/** The cells whose digits repeat or break a constraint, and a sentence on the first fault. */
export function faultsIn(puzzle: Puzzle, digits: Grid): { cells: Set<number>; message?: string } {
  const { layout } = puzzle;
  const clashes = findClashes(layout, digits);
  const broken = findBroken(layout, digits);
  const cells = new Set([...clashes, ...broken].flatMap((fault) => fault.cells));
  if (clashes.length > 0) return { cells, message: `Clash: ${clashesText(puzzle, clashes)}.` };
  if (broken.length > 0)
    return { cells, message: `These digits break ${constraintName(broken[0].constraint, layout)}.` };
  return { cells };
}

interface LocalConstraint {
  readonly constraint: Constraint;
  readonly cells: readonly number[];
}

/** The constraints that speak of a part of the grid. The cages that the board has walls for are left out. */
export const localConstraints = (layout: Layout): LocalConstraint[] =>
  constraintsOf({ ...layout, cages: [] })
    .map((constraint) => ({ constraint, cells: cellsOf(constraint, layout) }))
    .filter(({ cells }) => cells.length < layout.size ** 2);

/** `The thermometer at r1c1-r1c2: digits rise from the bulb.` */
export function describeConstraint(constraint: Constraint, layout: Layout): string {
  const name = constraintName(constraint, layout);
  return `${capitalised(name)}: ${forPlayers(constraint).sentence(constraint, layout)}.`;
}
