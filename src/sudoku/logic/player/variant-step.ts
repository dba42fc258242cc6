/** The evidence of steps that use cages, irregular regions and other constraints. */

import type { Constraint } from '../../constraints/index.ts';
import type { Cells, House } from '../../model/cells.ts';
import type { Cage } from '../../model/layout.ts';

export type VariantEvidence = SumUse | ConstraintUse | CommonPeer | Leftovers;

/** The rule of 45: some `houses` hold the cages that are `counted`, less their `outies`, and the `innies` besides. */
export interface AreaTotal {
  readonly houses: readonly House[];
  /** The sum of the cages that are counted. */
  readonly counted: number;
  readonly innies: Cells;
  readonly outies: Cells;
}

/** What some empty cells must come to: the digits of `added` less those of `subtracted` make `total`. */
export interface OpenSum {
  readonly origin: Cage | AreaTotal;
  readonly added: Cells;
  readonly subtracted: Cells;
  readonly total: number;
}

/** A set of digits that makes a sum, but would leave a cell, a digit of a house or another sum with nothing. */
export interface StruckCombination {
  readonly digits: readonly number[];
  readonly victim: { readonly cell: number } | { readonly house: House; readonly digit: number } | OpenSum;
}

export interface SumUse {
  readonly kind: 'sum';
  readonly sum: OpenSum;
  /** If its cells all see each other, the sets of digits that can fill them. */
  readonly combinations?: readonly (readonly number[])[];
  readonly struck?: readonly StruckCombination[];
  /** The eliminations lie outside the sum, and each clashes with every way to make it. */
  readonly reachesOut?: boolean;
}

/** No way to fill `cells` that keeps the constraint agrees with an eliminated candidate. */
export interface ConstraintUse {
  readonly kind: 'constraint';
  readonly constraint: Constraint;
  readonly cells: Cells;
  /** Why, in the words of the constraint's kind, if it has any for this. */
  readonly reason?: string;
}

/** The digit's places in the house are `cells`, and a cage or a rule lets the eliminated ones see them all. */
export interface CommonPeer {
  readonly kind: 'common-peer';
  readonly house: House;
  readonly digit: number;
  readonly cells: Cells;
}

/** The cells of some `lines` that lie outside as many `regions` hold the same digits as those of the regions outside the lines. */
export interface Leftovers {
  readonly kind: 'leftovers';
  readonly lines: readonly House[];
  readonly regions: readonly House[];
  readonly inLines: Cells;
  readonly inRegions: Cells;
  /** A digit that stands on one side, and so must come on the other. Without it, digits go that one side lacks. */
  readonly digit?: number;
}
