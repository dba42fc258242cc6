/** The evidence of the steps in this folder. */

import type { Cells, House } from '../../model/cells.ts';
import type { Candidate } from '../step.ts';
import type { Alternatives, LinkSource } from './links.ts';
import type { CellEquation, StatedEquation } from './statements.ts';

export type LinkedEvidence =
  RuleUse | CommonConflict | EqualCells | DigitCount | SumCombination | SetEquivalence;

/** The ways to keep a rule, where they are few: as digits for some cells in order, or else as sets of digits. */
export interface Ways {
  readonly cells: Cells;
  readonly ordered: boolean;
  readonly digits: readonly (readonly number[])[];
}

/** Every way to keep the rule excludes the eliminated candidates, or has the placed one. */
export interface RuleUse {
  readonly kind: 'rule';
  readonly rule: LinkSource;
  /** The ties by which it reaches eliminated candidates outside it. */
  readonly via?: readonly LinkSource[];
  readonly ways?: Ways;
  /** A digit that every way has. The eliminated candidates see all its places in the rule. */
  readonly digit?: number;
}

/** Each candidate of the choice excludes the eliminated ones. */
export interface CommonConflict {
  readonly kind: 'common-conflict';
  readonly choice: Alternatives;
  readonly cases: readonly ConflictCase[];
}

/** Some candidates of a choice that exclude the eliminated ones for the same reason. */
export interface ConflictCase {
  readonly candidates: readonly Candidate[];
  /** The constraints by which they do so, if they do not simply see them. */
  readonly via: readonly LinkSource[];
  /** For each rule among those, the ways to keep it that are left in this case. */
  readonly ways: readonly Ways[];
}

/** Whatever `cell` holds, the house has no place for that digit but `twin`. */
export interface EqualCells {
  readonly kind: 'equal-cells';
  readonly cell: number;
  readonly twin: number;
  /** The candidates of `cell`. */
  readonly digits: readonly number[];
  readonly house: House;
  /** The ties that keep the digit from the places that `cell` does not see. */
  readonly via: readonly LinkSource[];
}

/** Some cells of a house that hold at least, or at most, `count` of some digits. Without a rule, each holds one, or may. */
export interface Share {
  readonly cells: Cells;
  readonly count: number;
  readonly rule?: LinkSource;
}

/**
 * The house needs each digit of a set once, and the shares take `least` or `most` so many of them. That settles how many
 * are left for the `rest`: other cells of the house, whose eliminated candidates would take more, or fewer.
 */
export interface DigitCount {
  readonly kind: 'digit-count';
  readonly house: House;
  /** The count holds for each. */
  readonly digitSets: readonly (readonly number[])[];
  readonly bound: 'least' | 'most';
  readonly shares: readonly Share[];
  readonly rest: Share;
  /** What the rule of the `rest` can then put there, if that is few enough to list. */
  readonly ways?: Ways;
}

/** Houses and equations, each added once, or with a `sign` of -1 subtracted. */
export interface SumParts {
  readonly houses: readonly { readonly house: House; readonly sign: number }[];
  readonly equations: readonly { readonly equation: StatedEquation; readonly sign: number }[];
}

/** Cells that see each other, and the least that they add up to; or with a `sign` of -1, the most. */
export interface BoundedGroup {
  readonly cells: Cells;
  readonly sign: number;
  readonly extreme: number;
}

/** What the parts together say of the empty cells. With `groups`, the step rests on their extremes alone. */
export interface SumCombination extends SumParts {
  readonly kind: 'combined-sum';
  readonly result: CellEquation;
  readonly groups?: readonly BoundedGroup[];
}

/**
 * Two sets of houses, less the cells that they share, leave two `sides` with the same digits, apart from a full set for
 * each house that one has more. The second side still needs as many of `digits` as it has `places` for them.
 */
export interface SetEquivalence {
  readonly kind: 'set-equivalence';
  readonly houses: readonly [readonly House[], readonly House[]];
  readonly sides: readonly [Cells, Cells];
  readonly digits: readonly number[];
  readonly places: Cells;
}
