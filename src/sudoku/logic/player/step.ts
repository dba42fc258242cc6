/** The steps of the player's path: those of the rating scale, and the further kinds of evidence below. */

import type { Constraint } from '../../constraints/index.ts';
import type { PlainReason } from '../../constraints/reasoning/reasoning.ts';
import type { Cells, House } from '../../model/cells.ts';
import type { Cage } from '../../model/layout.ts';
import type { Candidate, Evidence, Step } from '../step.ts';
import type { Alternatives, LinkSource } from '../variants/links.ts';
import type { LinkedEvidence } from '../variants/step.ts';
import { type AnyTechnique, PLAYER_TECHNIQUES, type PlayerTechnique } from './catalogue.ts';

export interface PlayerStep extends Omit<Step, 'technique' | 'evidence'> {
  readonly technique: AnyTechnique;
  readonly evidence: Evidence | PlayerEvidence;
  /** For a single: the routine steps that it rests on, each cut down to the eliminations that it needs. */
  readonly supports?: readonly PlayerStep[];
}

type PlayerEvidence =
  FinnedFish | Colouring | Rectangle | SueDeCoq | InferenceChain | ForcingNet | VariantEvidence;

/** The evidence of steps that use cages, irregular regions and other constraints. */
type VariantEvidence = SumUse | ConstraintUse | CommonPeer | Leftovers | LinkedEvidence;

const FORCING_NET_RATING = 90;

export function removing(
  technique: PlayerTechnique,
  eliminations: readonly Candidate[],
  evidence: PlayerStep['evidence'],
): PlayerStep {
  return { technique, rating: PLAYER_TECHNIQUES[technique].rating, placements: [], eliminations, evidence };
}

/** A what-if: each of the candidates, once supposed, comes to a dead end. */
export function refuting(eliminations: readonly Candidate[], evidence: PlayerEvidence): PlayerStep {
  return { technique: 'forcing-net', rating: FORCING_NET_RATING, placements: [], eliminations, evidence };
}

export function entering(
  technique: PlayerTechnique,
  placement: Candidate,
  evidence: PlayerEvidence,
): PlayerStep {
  return { ...removing(technique, [], evidence), placements: [placement] };
}

/** The digit's places in the `bases` are `cells`, which lie in as many `covers`, and the `fins`, which do not. */
export interface FinnedFish {
  readonly kind: 'finned-fish';
  readonly digit: number;
  readonly bases: readonly House[];
  readonly covers: readonly House[];
  readonly cells: readonly number[];
  readonly fins: readonly number[];
}

/** The only two places of a digit in a house. */
export interface ConjugatePair {
  readonly house: House;
  readonly cells: readonly [number, number];
}

/** Cells joined by conjugate pairs. All those of one colour hold the digit, and none of the other. */
export interface Cluster {
  readonly colours: readonly [readonly number[], readonly number[]];
  readonly pairs: readonly ConjugatePair[];
}

/**
 * - `trap`: one cluster. The digit leaves the cells that see both colours.
 * - `wrap`: two cells of the first colour see each other, so that colour is false.
 * - `bridge`: the first colours of two clusters see each other. The digit leaves the cells that see both second colours.
 * - `double-contact`: the first colour of the first cluster sees both colours of the second, and so is false.
 */
export interface Colouring {
  readonly kind: 'colouring';
  readonly rule: 'trap' | 'wrap' | 'bridge' | 'double-contact';
  readonly digit: number;
  readonly clusters: readonly Cluster[];
  /** The cells that see each other, as the rule has it. */
  readonly contacts: readonly (readonly [number, number])[];
}

/** Four cells, none a clue, that cannot all end up with these two digits. The types 1 to 5 are `UniqueLoop`s. */
export interface Rectangle {
  readonly kind: 'rectangle';
  /** In order round the rectangle. */
  readonly cells: readonly number[];
  readonly digits: readonly [number, number];
  readonly escape:
    | { readonly type: 'avoidable'; readonly extras: readonly Candidate[] }
    /** The `floor` cells hold only the two digits, and in the `houses` the `digit` fits only the rectangle. */
    | {
        readonly type: 6 | 'hidden';
        readonly floor: readonly number[];
        readonly digit: number;
        readonly houses: readonly House[];
      };
}

/** `core` lies in both houses, and the other cells in one each. Together they have just enough digits to fill them. */
export interface SueDeCoq {
  readonly kind: 'sue-de-coq';
  readonly line: House;
  readonly block: House;
  readonly core: readonly number[];
  readonly lineCells: readonly number[];
  readonly blockCells: readonly number[];
}

/** "One of these cells holds the digit." Several cells are a group. */
export interface ChainNode {
  readonly digit: number;
  readonly cells: readonly number[];
  /** Or "this cell holds one of these digits", of which `digit` is the first. */
  readonly digits?: readonly number[];
}

export const candidatesOfNode = ({ digit, cells, digits }: ChainNode): Candidate[] =>
  digits ? digits.map((own) => ({ cell: cells[0], digit: own })) : cells.map((cell) => ({ cell, digit }));

/** A strong link: at least one of its ends is true. */
export interface ChainLink {
  readonly from: ChainNode;
  readonly to: ChainNode;
  /**
   * The ends are all the candidates of a cell, or all the places of a digit in a house or in a rule that needs it. Or
   * they are two digits of an almost locked set: cells of one house that have one digit more than they need.
   */
  readonly within: Alternatives['within'];
  /** The constraints by which the link before excludes `from`, if it takes any. */
  readonly via?: readonly LinkSource[];
}

/**
 * Each link's `to` and the next link's `from` cannot both be true. So the first `from` or the last `to` is true. In a
 * `loop` those two cannot both be true either, and then each such pair has exactly one true node.
 */
export interface InferenceChain {
  readonly kind: 'inference-chain';
  readonly links: readonly ChainLink[];
  readonly loop: boolean;
  /** For its start and its end, the constraints by which each excludes the eliminated candidates, if it takes any. */
  readonly endsVia?: readonly (readonly LinkSource[])[];
}

/** Whether a chain has a link that only a constraint gives. */
export const followsRules = ({ links, endsVia = [] }: InferenceChain): boolean =>
  endsVia.some(({ length }) => length > 0) ||
  links.some((link) => link.via?.length || 'rule' in link.within || link.from.digits || link.to.digits);

/** With any supposed candidate placed, the `steps` leave no digit for a cell, or no place for a digit in a house. */
export interface ForcingNet {
  readonly kind: 'forcing-net';
  /** Of one cell, or of one digit. */
  readonly supposed: readonly Candidate[];
  readonly steps: readonly PlayerStep[];
  readonly end: { readonly cell: number } | { readonly house: House; readonly digit: number };
}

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
  /** Why some of the step's eliminations hold. A step that went through all the fillings has no shorter reason. */
  reason?(removed: readonly Candidate[]): PlainReason;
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
