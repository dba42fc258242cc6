/**
 * A deduction, as data. Cells are numbered from 0, row by row, and digits from 1. Evidence speaks of the
 * position before the step, so the candidates of a cell that it names can be read from there.
 */

import type { House } from '../model/geometry.ts';
import type { Cage } from '../model/layout.ts';
import type { TechniqueName } from './catalogue.ts';

export interface Candidate {
  readonly cell: number;
  readonly digit: number;
}

/** Either one placement or some eliminations. A placement also clears its digit from the cells that see it. */
export interface Step {
  readonly technique: TechniqueName;
  /** In tenths. */
  readonly rating: number;
  readonly placements: readonly Candidate[];
  readonly eliminations: readonly Candidate[];
  readonly evidence: Evidence;
}

export type Evidence =
  | Single
  | CageCombination
  | Intersection
  | Subset
  | Fish
  | StrongLinks
  | Wing
  | SetWing
  | UniqueLoop
  | Grave
  | AlignedExclusion
  | Chain
  | Forcing;

/** The last empty cell of a house, the only place for a digit in a house, or the only digit left for a cell. */
export type Single =
  | { readonly kind: 'full-house' | 'hidden-single'; readonly house: House }
  | { readonly kind: 'naked-single' };

/** No way to fill the cage's empty cells uses the eliminated candidates. */
export interface CageCombination {
  readonly kind: 'cage';
  readonly cage: Cage;
  /** The cage's empty cells, and what they must add up to. */
  readonly cells: readonly number[];
  readonly remainder: number;
  /** The sets of digits that can still fill them. */
  readonly combinations: readonly (readonly number[])[];
}

/** A direct step does not keep what its pattern rules out; it places the hidden single that this leaves. */
export interface Direct {
  /** The house in which the placed digit then has one place. */
  readonly house: House;
  /** Its other places in that house, which the pattern rules out. */
  readonly ruledOut: readonly Candidate[];
}

/** The digit's places in `base` are `cells`, which all lie in `cover`; so it goes from the rest of `cover`. */
export interface Intersection {
  readonly kind: 'intersection';
  readonly digit: number;
  readonly base: House;
  readonly cover: House;
  readonly cells: readonly number[];
  readonly direct?: Direct;
}

/** Naked: the cells hold only these digits. Hidden: in this house, the digits fit only these cells. */
export interface Subset {
  readonly kind: 'naked-set' | 'hidden-set';
  readonly house: House;
  readonly cells: readonly number[];
  readonly digits: readonly number[];
  readonly direct?: Direct;
}

/** The digit's places in the `bases` are `cells`, which all lie in as many `covers`. */
export interface Fish {
  readonly kind: 'fish';
  readonly digit: number;
  readonly bases: readonly House[];
  readonly covers: readonly House[];
  readonly cells: readonly number[];
}

/** In its house the digit lies in `from` or in `to`. An end of several cells is a group. */
export interface StrongLink {
  readonly house: House;
  readonly from: readonly number[];
  readonly to: readonly number[];
}

/**
 * Each link's `to` shares the house `joints[i]` with the next link's `from`. So the digit lies in the first
 * `from` or in the last `to`, and goes from the cells that see all of both.
 */
export interface StrongLinks {
  readonly kind: 'strong-links';
  readonly digit: number;
  readonly links: readonly StrongLink[];
  readonly joints: readonly House[];
}

/** Whatever the pivot holds, a pincer is `digit`, or in an XYZ-Wing the pivot itself is. */
export interface Wing {
  readonly kind: 'wing';
  readonly pivot: number;
  readonly pincers: readonly [number, number];
  readonly digit: number;
}

/**
 * `cells` all see each other and hold `digits`, one more than there are cells. `wing` holds only `link` and
 * `digit`, and sees every `link` in them. So the wing is `digit`, or the cells lose `link` and one of them is.
 */
export interface SetWing {
  readonly kind: 'set-wing';
  readonly cells: readonly number[];
  readonly digits: readonly number[];
  readonly wing: number;
  readonly link: number;
  readonly digit: number;
  /** The wing sees every `digit` in the cells as well, so each of `digits` is used exactly once by them all. */
  readonly doublyLinked: boolean;
}

/** How a pattern that would allow two solutions is avoided. Some cell must take one of its extras. */
export type Escape =
  /** There is one such cell (type 1), or the extras are all one digit (type 2). */
  | { readonly type: 1 | 2 }
  /** Those cells count as one, and make a subset with its `cells`, which are the others. */
  | { readonly type: 3; readonly subset: Subset }
  /** There are two such cells, and in `house` the `digit` has no place but them. */
  | { readonly type: 4; readonly house: House; readonly digit: number };

/** If the cells of the loop held only these two digits, the digits could be swapped for a second solution. */
export interface UniqueLoop {
  readonly kind: 'unique-loop';
  /** In order round the loop. */
  readonly cells: readonly number[];
  readonly digits: readonly [number, number];
  /** The loop's other candidates, one of which must be true. */
  readonly extras: readonly Candidate[];
  readonly escape: Escape;
}

/** Without the extras, each cell has two candidates and each digit two places a house: no solution, or two. */
export interface Grave {
  readonly kind: 'bug';
  readonly extras: readonly Candidate[];
  readonly escape: Escape;
}

/** Every way to fill `cells` that uses an eliminated candidate is struck. */
export interface AlignedExclusion {
  readonly kind: 'aligned-exclusion';
  readonly cells: readonly number[];
  /** Those ways: a digit for each cell, and the cell it would leave empty. Without one, it repeats a digit. */
  readonly struck: readonly { readonly digits: readonly number[]; readonly witness?: number }[];
}

/** "This cell is this digit" when `on`, else "it is not". */
export interface Statement extends Candidate {
  readonly on: boolean;
}

export type Reason =
  | { readonly kind: 'assumption' }
  /** Off: the cell holds another digit. On: the cell has no other candidate left. */
  | { readonly kind: 'cell' }
  /** Off: the digit is elsewhere in the house. On: it has no other place left there. */
  | { readonly kind: 'house'; readonly house: House }
  /** Off: the digit is in a cell that a cage or a rule keeps apart from this one. */
  | { readonly kind: 'peer' }
  /** Off: the premises leave a simple pattern that removes it. */
  | {
      readonly kind: 'pattern';
      readonly technique: TechniqueName;
      readonly pattern: Intersection | Subset | Fish;
    }
  /** Off: in the grid that the premises leave, an inner chain removes it, or places another digit in its cell. */
  | { readonly kind: 'chain'; readonly technique: TechniqueName; readonly chain: Chain | Forcing };

export interface Inference extends Statement {
  readonly reason: Reason;
  /** The earlier inferences that it rests on, by their index in the proof. */
  readonly premises: readonly number[];
}

/** Starts with an assumption, and ends with what follows from it. */
export type Proof = readonly Inference[];

/**
 * Each inference follows from the one before. A `chain` ends in the opposite of its assumption. A `cycle`
 * starts on and ends with that same statement; it holds either as written or with every statement reversed.
 */
export interface Chain {
  readonly kind: 'chain' | 'cycle';
  readonly proof: Proof;
}

/** The cases that the branches of a forcing chain assume. */
export type Cases =
  /** Two branches with one assumption and opposite ends; so the assumption is false. */
  | { readonly kind: 'contradiction' }
  /** One candidate, on and then off. Here and below, every branch ends in the step's conclusion. */
  | { readonly kind: 'double' }
  | { readonly kind: 'cell'; readonly cell: number }
  | { readonly kind: 'house'; readonly house: House; readonly digit: number };

export interface Forcing {
  readonly kind: 'forcing';
  readonly cases: Cases;
  readonly branches: readonly Proof[];
}
