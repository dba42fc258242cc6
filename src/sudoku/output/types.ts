/** Puzzles and results as plain objects: the public types that the results of every command build on. */

import type { PictureDoubts } from '../../picture/reading.ts';
import type { CheckOutcome, SearchStats, Verdict } from '../../runtime/verdict.ts';
import type { SudokuConstraint } from '../constraints/index.ts';
import type { RuleName } from '../constraints/rules.ts';

export interface SudokuClash {
  readonly digit: number;
  /** Such as `row 3`, `cage 12` or `anti-knight`. */
  readonly house: string;
  readonly cells: readonly string[];
}

/** How a puzzle from another program was read. */
export interface SudokuRemarks {
  /** The rules that were read from a SudokuPad drawing. */
  readonly read?: readonly string[];
  /** The prose and the drawings that were passed over, and may hold further rules. */
  readonly unread?: readonly string[];
  /** The same in sentences. */
  readonly notes?: readonly string[];
  /** Says that a solution which came with the puzzle disagrees with ours. */
  readonly warning?: string;
  /** Present if the puzzle came from a picture. */
  readonly picture?: PictureDoubts<string>;
}

export interface SudokuResult extends SudokuPuzzle, SudokuRemarks, SudokuExtras {
  /** The puzzle's place in the input, from 1. */
  readonly index: number;
  /** The line of its source on which it starts, from 1. */
  readonly line: number;
  readonly verdict: Verdict;
  readonly solution?: string;
  readonly count?: number;
  /** The count or the list stopped at its limit. */
  readonly capped?: true;
  /** What is wrong, in words. */
  readonly message?: string;
  readonly diagnosis?: DiagnosisRecord | { readonly clashes: readonly SudokuClash[] };
}

/** A puzzle with all its rules, in the form that reads back in. */
export interface SudokuPuzzle {
  /** One line, with `.` for blanks. For unreadable input, the start of that input. */
  readonly puzzle: string;
  /** Rows x columns, such as `2x3`. */
  readonly box?: string;
  readonly rules?: readonly RuleName[];
  /** One character a cell; cells with the same character form a region. */
  readonly regions?: string;
  readonly cages?: readonly { readonly sum: number; readonly cells: readonly string[] }[];
  /** Thermometers, dots, outside clues and the like. */
  readonly constraints?: readonly SudokuConstraint[];
  /** The pencil marks of each cell, such as `147`. */
  readonly candidates?: readonly string[];
  /** The range of symbols, such as `0-F`, if it is not `1` to `9` and then `A` to `P`. */
  readonly symbols?: string;
  /** These four do not change the puzzle. The option `check` judges the `solution`. */
  readonly title?: string;
  readonly author?: string;
  /** The rules in the setter's words, for players to read. */
  readonly prose?: string;
  readonly solution?: string;
}

/** A digit in a cell. The digit counts from 1, whatever symbols the puzzle is written in. */
export interface CellDigit {
  readonly cell: string;
  readonly digit: number;
}

/** What a result gains on request. Under `keep` it also has the other fields of its input. */
interface SudokuExtras {
  /** Under `check`: whether the solution that came with the puzzle solves it. */
  readonly check?: CheckOutcome;
  /** Under `stats`: the counts of this puzzle's own search. */
  readonly stats?: SearchStats;
}

/** A result that was not solved, and so has a `verdict` only if it is `invalid`, or ran out of time. */
export interface SudokuListing extends Omit<SudokuResult, 'verdict' | 'solution' | 'count' | 'capped'> {
  readonly verdict?: 'invalid' | 'timeout';
}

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

/** The values of `--format` for puzzles and solutions. This file loads on every start, so it imports nothing. */
export const RESULT_FORMATS = ['grid', 'line', 'json', 'csv', 'dict', 'svg'] as const;

export type ResultFormat = (typeof RESULT_FORMATS)[number];
