/** The registry: every kind of constraint, under its `type`. */
import type { Layout } from '../layout.ts';
import type { ConstraintKind } from './kind.ts';
import { diagonal } from './grid/diagonal.ts';
import { windoku } from './grid/windoku.ts';
import { antiKnight } from './grid/anti-knight.ts';
import { antiKing } from './grid/anti-king.ts';
import { risingDiagonal } from './grid/rising-diagonal.ts';
import { fallingDiagonal } from './grid/falling-diagonal.ts';
import { disjointGroups } from './grid/disjoint-groups.ts';
import { nonConsecutive } from './grid/non-consecutive.ts';
import { globalEntropy } from './grid/global-entropy.ts';
import { globalModularity } from './grid/global-modularity.ts';
import { noBoxes } from './grid/no-boxes.ts';
import { thermo } from './lines/thermo.ts';
import { slowThermo } from './lines/slow-thermo.ts';
import { arrow } from './lines/arrow.ts';
import { doubleArrow } from './lines/double-arrow.ts';
import { whisper } from './lines/whisper.ts';
import { renban } from './lines/renban.ts';
import { nabner } from './lines/nabner.ts';
import { palindrome } from './lines/palindrome.ts';
import { between } from './lines/between.ts';
import { lockout } from './lines/lockout.ts';
import { zipper } from './lines/zipper.ts';
import { entropic } from './lines/entropic.ts';
import { modular } from './lines/modular.ts';
import { regionSum } from './lines/region-sum.ts';
import { sumLine } from './lines/sum-line.ts';
import { difference } from './pairs/difference.ts';
import { ratio } from './pairs/ratio.ts';
import { xv } from './pairs/xv.ts';
import { greaterThan } from './pairs/greater-than.ts';
import { negativeDifference } from './pairs/negative-difference.ts';
import { negativeRatio } from './pairs/negative-ratio.ts';
import { negativeXv } from './pairs/negative-xv.ts';
import { pairTable } from './pairs/pair-table.ts';
import { odd } from './groups/odd.ts';
import { even } from './groups/even.ts';
import { oneOf } from './groups/one-of.ts';
import { minimum } from './groups/minimum.ts';
import { maximum } from './groups/maximum.ts';
import { quadruple } from './groups/quadruple.ts';
import { contains } from './groups/contains.ts';
import { cage } from './groups/cage.ts';
import { extraRegion } from './groups/extra-region.ts';
import { sum } from './groups/sum.ts';
import { equalSums } from './groups/equal-sums.ts';
import { sameValues } from './groups/same-values.ts';
import { clone } from './groups/clone.ts';
import { lunchbox } from './groups/lunchbox.ts';
import { indexing } from './groups/indexing.ts';
import { countingCircles } from './groups/counting-circles.ts';
import { littleKiller } from './outside/little-killer.ts';
import { sandwich } from './outside/sandwich.ts';
import { xSum } from './outside/x-sum.ts';
import { skyscraper } from './outside/skyscraper.ts';
import { hiddenSkyscraper } from './outside/hidden-skyscraper.ts';
import { numberedRoom } from './outside/numbered-room.ts';

/** The kinds that speak of the whole grid, in the order in which `rules` lists them. */
const RULES = {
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

export const KINDS = {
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

export type RuleName = keyof typeof RULES;

export const RULE_NAMES = Object.keys(RULES) as RuleName[];

export type ConstraintType = keyof typeof KINDS;

type DataOf<Type extends ConstraintType> = (typeof KINDS)[Type] extends ConstraintKind<infer Data> ? Data : never;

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

export const kindOf = ({ type }: Constraint): ConstraintKind<Constraint> =>
  KINDS[type] as ConstraintKind<unknown> as ConstraintKind<Constraint>;

/** All that a layout says beyond its rows, columns, and boxes or regions: its cages, rules and other constraints. */
export const constraintsOf = ({ cages, rules, constraints }: Layout): Constraint[] => [
  ...cages.map((cage): Constraint => ({ type: 'cage', ...cage })),
  ...rules.map((type): Constraint => ({ type })),
  ...constraints,
];

/** Whether relabelling the digits of a solution always gives another grid that keeps the layout. */
export const treatsDigitsAlike = (layout: Layout): boolean =>
  constraintsOf(layout).every((constraint) => kindOf(constraint).treatsDigitsAlike(constraint));
