import type { SudokuConstraint } from '../constraints/index.ts';
import type { CellDigit } from './puzzle.ts';

/** A clue, a cell's pencil marks, or a cage's sum. */
export type GivenRecord =
  | ({ readonly kind: 'clue' } & CellDigit)
  | { readonly kind: 'marks'; readonly cell: string }
  | { readonly kind: 'sum'; readonly cells: readonly string[]; readonly sum: number };

interface ConstraintRecord {
  /** Its place in the result's `constraints`, from 1. */
  readonly number: number;
  readonly constraint: SudokuConstraint;
}

interface SuspectConstraintRecord extends ConstraintRecord {
  /** Without it, the puzzle has just one solution. */
  readonly unique: boolean;
  /** The values of its `sum`, `count` or `digit` that would make the solution unique. */
  readonly corrections: readonly number[];
}

interface NoSolutionRecord {
  /** What can be removed, alone, to make the puzzle solvable, each with the values that would make it unique. */
  readonly suspects: readonly (GivenRecord & { readonly corrections: readonly number[] })[];
  /** The same among the puzzle's `constraints`, if it has any. */
  readonly suspectConstraints?: readonly SuspectConstraintRecord[];
  /** Digits that the clues call for and the pencil marks leave out. */
  readonly missingMarks?: readonly CellDigit[];
  /** Where nothing is to blame alone: givens that cannot all be right. */
  readonly conflict?: readonly GivenRecord[];
  /** The constraints that are a part of that conflict. */
  readonly conflictingConstraints?: readonly ConstraintRecord[];
  /** If false, the search was cut short: what is listed is true, but more may be. */
  readonly complete: boolean;
}

interface SeveralSolutionsRecord {
  /** The number of solutions, in digits; the least that there are if `capped`. */
  readonly count: string;
  readonly capped: boolean;
  /** The cells in which solutions differ. */
  readonly varying: readonly string[];
  /** Cells that may vary too, if the search was cut short. */
  readonly undecided?: readonly string[];
  /** Clues of which any one makes the solution unique. */
  readonly singleClues: readonly CellDigit[];
  /** Where there is none: clues that do so together. */
  readonly clueSet?: readonly CellDigit[];
  /** If false, the search was cut short: what is listed is true, but more may be. */
  readonly complete: boolean;
}

export type DiagnosisRecord = NoSolutionRecord | SeveralSolutionsRecord;
