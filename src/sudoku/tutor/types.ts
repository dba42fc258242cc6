/** The public types of steps and mistakes. */

import type { House } from '../model/geometry.ts';
import type { CellDigit } from '../output/types.ts';
import type { Mistake } from './hint.ts';
import type { Move } from './moment.ts';

/** A row, a column, a box or another set of cells that holds every digit once. */
interface StepHouse {
  readonly kind: House['kind'];
  /** Among the houses of its kind, from 1. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** A candidate; or a `group` of cells that holds the digit somewhere, of which `cell` is the first. */
export interface StepLinkEnd extends CellDigit {
  readonly group?: readonly string[];
}

/** Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false. */
interface StepLink {
  readonly from: StepLinkEnd;
  readonly to: StepLinkEnd;
  readonly strong: boolean;
}

/** What a step is about, for a program that draws it. */
export interface SudokuStepPattern {
  /** The technique as a heading names it, such as `Unique rectangle type 4`. */
  readonly title: string;
  /** The cells of the pattern. For a hidden single, a full house or the rule of 45, those of its houses. */
  readonly cells: readonly string[];
  /** The candidates that the argument speaks of. */
  readonly candidates: readonly CellDigit[];
  /** The houses that it speaks of. */
  readonly houses: readonly StepHouse[];
  /** The links of a chain, in the order of the argument. */
  readonly links: readonly StepLink[];
  /** The candidates that the argument tells apart, under names such as `fins`, `blue` or `set A`. */
  readonly parts?: readonly { readonly name: string; readonly candidates: readonly CellDigit[] }[];
  /** A chain without branches, in Eureka notation. */
  readonly eureka?: string;
}

/** One step of a logical solve. The steps that the library returns all have their pattern. */
export interface SudokuStep extends Partial<SudokuStepPattern> {
  readonly technique: Move['technique'];
  /** How hard the step is, on the scale of `rateSudoku`; an estimate for a technique that the scale lacks. */
  readonly rating: number;
  /** Why it works and what follows. A chain has a line for each link. */
  readonly text: string;
  readonly placements: readonly CellDigit[];
  readonly eliminations: readonly CellDigit[];
}

export interface SudokuMistake {
  readonly cell: string;
  /** From `reveal` 2: a wrong `entry`, a changed `clue`, or a wrongly erased `candidate`. */
  readonly kind?: Mistake['kind'];
  /** At `reveal` 3: the digit that the player wrote, or the candidate that they erased. */
  readonly digit?: number;
}
