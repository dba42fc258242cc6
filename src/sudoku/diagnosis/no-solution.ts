/** Why a puzzle has no solution: the givens and constraints that may be wrong, and how to correct them. */

import { range } from '../../runtime/range.ts';
import { greatestTotal, leastTotal } from '../constraints/digit-sets.ts';
import { type Constraint, kindOf } from '../constraints/index.ts';
import type { Candidate } from '../logic/step.ts';
import type { Layout } from '../model/layout.ts';
import {
  digitBit,
  digitsIn,
  type Grid,
  missingFrom,
  type Puzzle,
  startingCandidates,
  sumIn,
} from '../model/puzzle.ts';
import {
  digitsFreeAt,
  type Given,
  givensOf,
  isUnique,
  isUnsolvable,
  type Prober,
  withCell,
  withoutGivens,
} from './prober.ts';

/** A given whose removal alone makes the puzzle solvable. */
export interface Suspect {
  readonly given: Given;
  /** What makes the solution unique: digits in the clue's place, digits added to the marks, or sums for the cage. */
  readonly corrections: readonly number[];
}

/** A constraint whose removal alone makes the puzzle solvable. */
interface SuspectConstraint {
  /** In the layout's `constraints`. */
  readonly index: number;
  /** Without it, the puzzle has just one solution. */
  readonly unique: boolean;
  /** The values of its number that make the solution unique, if it has a number. */
  readonly corrections: readonly number[];
}

/** Both lists are empty if the rules admit no grid at all. */
interface Conflict {
  readonly givens: readonly Given[];
  /** Indexes into the layout's `constraints`. */
  readonly constraints: readonly number[];
}

export interface NoSolution {
  readonly verdict: 'none';
  readonly suspects: readonly Suspect[];
  readonly suspectConstraints: readonly SuspectConstraint[];
  /** Where the clues alone have one solution, its digits that the pencil marks leave out. */
  readonly missingMarks: readonly Candidate[];
  /** Failing all of those, what cannot all be right. */
  readonly conflict?: Conflict;
  /** Whether the suspects and their corrections are known to be all that there are. */
  readonly complete: boolean;
}

export function diagnoseNoSolution(puzzle: Puzzle, prober: Prober): NoSolution {
  const givens = givensOf(puzzle);
  const missingMarks = findMissingMarks(puzzle, givens, prober);
  const suspectConstraints = findSuspectConstraints(puzzle, prober);
  const suspects = givens.flatMap((given) => examine(puzzle, given, prober) ?? []);
  const complete = prober.givenUp === 0;
  const explained = suspects.length + suspectConstraints.length + missingMarks.length > 0;
  const conflict = explained ? undefined : findConflict(puzzle, givens, prober);
  return { verdict: 'none', suspects, suspectConstraints, missingMarks, conflict, complete };
}

function findMissingMarks(puzzle: Puzzle, givens: readonly Given[], prober: Prober): Candidate[] {
  const marks = givens.filter(({ kind }) => kind === 'marks');
  if (marks.length === 0) return [];
  const answer = prober.solve(withoutGivens(puzzle, marks), 2);
  return isUnique(answer) ? missingFrom(startingCandidates(puzzle), answer.solutions[0]) : [];
}

function examine(puzzle: Puzzle, given: Given, prober: Prober): Suspect | undefined {
  const relaxed = withoutGivens(puzzle, [given]);
  const answer = prober.solve(relaxed, 2);
  if (answer.solutions.length === 0) return undefined;
  const { layout } = puzzle;

  if (given.kind === 'sum') {
    const { cells } = layout.cages[given.cage];
    if (isUnique(answer)) return { given, corrections: answer.solutions.map((grid) => sumIn(grid, cells)) };
    const corrections = possibleSums(cells.length, layout.size).filter((sum) => {
      const cages = layout.cages.with(given.cage, { cells, sum });
      return isUnique(prober.solve({ ...relaxed, layout: { ...layout, cages } }, 2));
    });
    return { given, corrections };
  }

  if (isUnique(answer)) return { given, corrections: [answer.solutions[0][given.cell]] };
  const others = digitsFreeAt(puzzle, given.cell) & ~startingCandidates(puzzle)[given.cell];
  const corrections = digitsIn(others).filter((digit) =>
    isUnique(prober.solve(withCell(relaxed, given.cell, digitBit(digit)), 2)),
  );
  return { given, corrections };
}

/** Every total that `count` different digits can have. */
function possibleSums(count: number, size: number): number[] {
  return range(greatestTotal(count, size) + 1).slice(leastTotal(count));
}

function findSuspectConstraints(puzzle: Puzzle, prober: Prober): SuspectConstraint[] {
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

/**
 * Drops each constraint and given in turn, for good if the rest still have no solution. What remains is the
 * contradiction's core.
 */
function findConflict(puzzle: Puzzle, givens: readonly Given[], prober: Prober): Conflict | undefined {
  const { constraints } = puzzle.layout;
  const dropped: Given[] = [];
  let { layout } = puzzle;
  const isStillUnsolvable = (rest: Layout, gone: readonly Given[]): boolean =>
    isUnsolvable(prober.solve(withoutGivens({ ...puzzle, layout: rest }, gone), 1));

  // A mark that is exempt from a negative constraint can be dropped only after that constraint is.
  const exempting = constraints.filter((constraint) => exempts(constraint, layout));
  for (const constraint of [...constraints.filter((other) => !exempting.includes(other)), ...exempting]) {
    const rest = { ...layout, constraints: layout.constraints.filter((other) => other !== constraint) };
    if (!exempts(constraint, layout) && isStillUnsolvable(rest, [])) layout = rest;
  }
  for (const given of givens) if (isStillUnsolvable(layout, [...dropped, given])) dropped.push(given);

  const narrowed = dropped.length > 0 || layout !== puzzle.layout || givens.length + constraints.length === 0;
  if (!narrowed) return undefined;
  return {
    givens: givens.filter((given) => !dropped.includes(given)),
    constraints: layout.constraints.map((constraint) => constraints.indexOf(constraint)),
  };
}

/** Whether a negative constraint leaves this one's cells alone, so that to remove it would ask more and not less. */
const exempts = (constraint: Constraint, { constraints }: Layout): boolean =>
  constraints.some((other) => kindOf(other).exemptedBy?.includes(constraint.type));
