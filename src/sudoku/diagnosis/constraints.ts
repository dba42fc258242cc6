/** Which of a puzzle's `constraints` is at fault. */

import { range } from '../../runtime/range.ts';
import { type Constraint, kindOf } from '../constraints/index.ts';
import type { Layout } from '../model/layout.ts';
import { type Grid, type Puzzle, startingCandidates } from '../model/puzzle.ts';
import { isUnique, type Prober } from './prober.ts';

/** A constraint whose removal alone makes the puzzle solvable. */
export interface SuspectConstraint {
  /** In the layout's `constraints`. */
  readonly index: number;
  /** Without it, the puzzle has just one solution. */
  readonly unique: boolean;
  /** The values of its number that make the solution unique, if it has a number. */
  readonly corrections: readonly number[];
}

export function findSuspectConstraints(puzzle: Puzzle, prober: Prober): SuspectConstraint[] {
  const { layout } = puzzle;
  const candidates = startingCandidates(puzzle);
  const solveWith = (constraints: readonly Constraint[]): ReturnType<Prober['solve']> =>
    prober.solve({ layout: { ...layout, constraints }, candidates }, 2);

  // All suspects are found before any is corrected, in case the budget runs out.
  const suspects = layout.constraints
    .map((_, index) => ({ index, answer: solveWith(layout.constraints.toSpliced(index, 1)) }))
    .filter(({ answer }) => answer.solutions.length > 0);
  return suspects.map(({ index, answer }) => {
    const unique = isUnique(answer);
    const corrections = variationsOf(layout.constraints[index], layout)
      .filter(({ constraint }) => !unique || keeps(answer.solutions[0], constraint, layout))
      .filter(({ constraint }) => isUnique(solveWith(layout.constraints.with(index, constraint))));
    return { index, unique, corrections: corrections.map(({ value }) => value) };
  });
}

/** The constraint with each other value for the number that a setter writes beside it. */
function variationsOf(constraint: Constraint, { size }: Layout): { value: number; constraint: Constraint }[] {
  // An X or a V is a sign and not a number, and the sum of a negative rule is a part of that rule.
  if (constraint.type === 'xv' || kindOf(constraint).exemptedBy) return [];
  const field = ['sum', 'count', 'digit'].find((name) => name in constraint);
  if (!field) return [];
  const cellCount = 'cells' in constraint ? constraint.cells.length : size;
  const least = field === 'sum' && constraint.type !== 'cage' && constraint.type !== 'sum-line' ? 0 : 1;
  return range((field === 'sum' ? cellCount * size : size) + 1)
    .filter((value) => value >= least && value !== Reflect.get(constraint, field))
    .map((value) => ({ value, constraint: { ...constraint, [field]: value } }));
}

const keeps = (grid: Grid, constraint: Constraint, layout: Layout): boolean =>
  kindOf(constraint)
    .conditions(constraint, layout)
    .every(({ cells, holds }) => holds(cells.map((cell) => grid[cell])));

/** Whether a negative constraint leaves this one's cells alone, so that to remove it would ask more and not less. */
export const exempts = (constraint: Constraint, { constraints }: Layout): boolean =>
  constraints.some((other) => kindOf(other).exemptedBy?.includes(constraint.type));
