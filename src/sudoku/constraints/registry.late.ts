/** The registry: every kind of constraint, under its `type`. A classic puzzle never needs it, so it loads late. */

import { antiKing } from './grid/anti-king.ts';
import { antiKnight } from './grid/anti-knight.ts';
import { diagonal } from './grid/diagonal.ts';
import { disjointGroups } from './grid/disjoint-groups.ts';
import { fallingDiagonal } from './grid/falling-diagonal.ts';
import { globalEntropy } from './grid/global-entropy.ts';
import { globalModularity } from './grid/global-modularity.ts';
import { noBoxes } from './grid/no-boxes.ts';
import { nonConsecutive } from './grid/non-consecutive.ts';
import { risingDiagonal } from './grid/rising-diagonal.ts';
import { windoku } from './grid/windoku.ts';
import { cage } from './groups/cage.ts';
import { clone } from './groups/clone.ts';
import { contains } from './groups/contains.ts';
import { countingCircles } from './groups/counting-circles.ts';
import { equalSums } from './groups/equal-sums.ts';
import { even } from './groups/even.ts';
import { extraRegion } from './groups/extra-region.ts';
import { indexing } from './groups/indexing.ts';
import { lunchbox } from './groups/lunchbox.ts';
import { maximum } from './groups/maximum.ts';
import { minimum } from './groups/minimum.ts';
import { odd } from './groups/odd.ts';
import { oneOf } from './groups/one-of.ts';
import { quadruple } from './groups/quadruple.ts';
import { sameValues } from './groups/same-values.ts';
import { sum } from './groups/sum.ts';
import type { ConstraintKind, NoFields } from './kind.ts';
import { arrow } from './lines/arrow.ts';
import { between } from './lines/between.ts';
import { doubleArrow } from './lines/double-arrow.ts';
import { entropic } from './lines/entropic.ts';
import { lockout } from './lines/lockout.ts';
import { modular } from './lines/modular.ts';
import { nabner } from './lines/nabner.ts';
import { palindrome } from './lines/palindrome.ts';
import { regionSum } from './lines/region-sum.ts';
import { renban } from './lines/renban.ts';
import { slowThermo } from './lines/slow-thermo.ts';
import { sumLine } from './lines/sum-line.ts';
import { thermo } from './lines/thermo.ts';
import { whisper } from './lines/whisper.ts';
import { zipper } from './lines/zipper.ts';
import { hiddenSkyscraper } from './outside/hidden-skyscraper.ts';
import { littleKiller } from './outside/little-killer.ts';
import { numberedRoom } from './outside/numbered-room.ts';
import { sandwich } from './outside/sandwich.ts';
import { skyscraper } from './outside/skyscraper.ts';
import { xSum } from './outside/x-sum.ts';
import { difference } from './pairs/difference.ts';
import { greaterThan } from './pairs/greater-than.ts';
import { negativeDifference } from './pairs/negative-difference.ts';
import { negativeRatio } from './pairs/negative-ratio.ts';
import { negativeXv } from './pairs/negative-xv.ts';
import { pairTable } from './pairs/pair-table.ts';
import { ratio } from './pairs/ratio.ts';
import { xv } from './pairs/xv.ts';
import type { RuleName } from './rules.ts';

const RULES: Readonly<Record<RuleName, ConstraintKind<NoFields>>> = {
  diagonal,
  windoku,
  'anti-knight': antiKnight,
  'anti-king': antiKing,
  'rising-diagonal': risingDiagonal,
  'falling-diagonal': fallingDiagonal,
  'disjoint-groups': disjointGroups,
  'non-consecutive': nonConsecutive,
  'global-entropy': globalEntropy,
  'global-modularity': globalModularity,
  'no-boxes': noBoxes,
};

const KINDS = {
  ...RULES,

  thermo,
  'slow-thermo': slowThermo,
  arrow,
  'double-arrow': doubleArrow,
  whisper,
  renban,
  nabner,
  palindrome,
  between,
  lockout,
  zipper,
  entropic,
  modular,
  'region-sum': regionSum,
  'sum-line': sumLine,

  difference,
  ratio,
  xv,
  'greater-than': greaterThan,
  'negative-difference': negativeDifference,
  'negative-ratio': negativeRatio,
  'negative-xv': negativeXv,
  'pair-table': pairTable,

  odd,
  even,
  'one-of': oneOf,
  minimum,
  maximum,
  quadruple,
  contains,
  cage,
  'extra-region': extraRegion,
  sum,
  'equal-sums': equalSums,
  'same-values': sameValues,
  clone,
  lunchbox,
  indexing,
  'counting-circles': countingCircles,

  'little-killer': littleKiller,
  sandwich,
  'x-sum': xSum,
  skyscraper,
  'hidden-skyscraper': hiddenSkyscraper,
  'numbered-room': numberedRoom,
};

export type ConstraintType = keyof typeof KINDS;

type DataOf<Type extends ConstraintType> =
  (typeof KINDS)[Type] extends ConstraintKind<infer Data> ? Data : never;

/** A constraint as a layout holds it: its JSON, with numbers for the names of cells. */
export type Constraint<Type extends ConstraintType = ConstraintType> = {
  [Each in Type]: { readonly type: Each } & DataOf<Each>;
}[Type];

interface CellNames {
  cell: string;
  cells: readonly string[];
  bulb: readonly string[];
  groups: readonly (readonly string[])[];
}

type Written<Data> = { [Name in keyof Data]: Name extends keyof CellNames ? CellNames[Name] : Data[Name] };

/** A thermometer, dot, outside clue or other constraint, as in a puzzle's JSON. Cells are written `r1c4`. */
export type SudokuConstraint = Written<Constraint>;

export function kindOf({ type }: { readonly type: ConstraintType }): ConstraintKind<Constraint> {
  return KINDS[type] as ConstraintKind<unknown> as ConstraintKind<Constraint>;
}

export const constraintTypes = (): ConstraintType[] => Object.keys(KINDS) as ConstraintType[];
