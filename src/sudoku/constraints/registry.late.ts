/** The registry: every kind of constraint, under its `type`. A classic puzzle never needs it, so it loads late. */

import { custom } from './custom/custom.ts';
import { customForPlayers } from './custom/for-players.ts';
import { antiKing, antiKingForPlayers } from './grid/anti-king.ts';
import { antiKnight, antiKnightForPlayers } from './grid/anti-knight.ts';
import { diagonal, diagonalForPlayers } from './grid/diagonal.ts';
import { disjointGroups, disjointGroupsForPlayers } from './grid/disjoint-groups.ts';
import { fallingDiagonal, fallingDiagonalForPlayers } from './grid/falling-diagonal.ts';
import { globalEntropy, globalEntropyForPlayers } from './grid/global-entropy.ts';
import { globalModularity, globalModularityForPlayers } from './grid/global-modularity.ts';
import { noBoxes, noBoxesForPlayers } from './grid/no-boxes.ts';
import { nonConsecutive, nonConsecutiveForPlayers } from './grid/non-consecutive.ts';
import { risingDiagonal, risingDiagonalForPlayers } from './grid/rising-diagonal.ts';
import { windoku, windokuForPlayers } from './grid/windoku.ts';
import { cage, cageForPlayers } from './groups/cage.ts';
import { clone, cloneForPlayers } from './groups/clone.ts';
import { contains, containsForPlayers } from './groups/contains.ts';
import { countingCircles, countingCirclesForPlayers } from './groups/counting-circles.ts';
import { equalSums, equalSumsForPlayers } from './groups/equal-sums.ts';
import { even, evenForPlayers } from './groups/even.ts';
import { extraRegion, extraRegionForPlayers } from './groups/extra-region.ts';
import { indexing, indexingForPlayers } from './groups/indexing.ts';
import { lunchbox, lunchboxForPlayers } from './groups/lunchbox.ts';
import { maximum, maximumForPlayers } from './groups/maximum.ts';
import { minimum, minimumForPlayers } from './groups/minimum.ts';
import { odd, oddForPlayers } from './groups/odd.ts';
import { oneOf, oneOfForPlayers } from './groups/one-of.ts';
import { quadruple, quadrupleForPlayers } from './groups/quadruple.ts';
import { sameValues, sameValuesForPlayers } from './groups/same-values.ts';
import { sum, sumForPlayers } from './groups/sum.ts';
import type { ConstraintKind, KindForPlayers, NoFields } from './kind.ts';
import { arrow, arrowForPlayers } from './lines/arrow.ts';
import { between, betweenForPlayers } from './lines/between.ts';
import { doubleArrow, doubleArrowForPlayers } from './lines/double-arrow.ts';
import { entropic, entropicForPlayers } from './lines/entropic.ts';
import { lockout, lockoutForPlayers } from './lines/lockout.ts';
import { modular, modularForPlayers } from './lines/modular.ts';
import { nabner, nabnerForPlayers } from './lines/nabner.ts';
import { palindrome, palindromeForPlayers } from './lines/palindrome.ts';
import { regionSum, regionSumForPlayers } from './lines/region-sum.ts';
import { renban, renbanForPlayers } from './lines/renban.ts';
import { slowThermo, slowThermoForPlayers } from './lines/slow-thermo.ts';
import { sumLine, sumLineForPlayers } from './lines/sum-line.ts';
import { thermo, thermoForPlayers } from './lines/thermo.ts';
import { whisper, whisperForPlayers } from './lines/whisper.ts';
import { zipper, zipperForPlayers } from './lines/zipper.ts';
import { hiddenSkyscraper, hiddenSkyscraperForPlayers } from './outside/hidden-skyscraper.ts';
import { littleKiller, littleKillerForPlayers } from './outside/little-killer.ts';
import { numberedRoom, numberedRoomForPlayers } from './outside/numbered-room.ts';
import { sandwich, sandwichForPlayers } from './outside/sandwich.ts';
import { skyscraper, skyscraperForPlayers } from './outside/skyscraper.ts';
import { xSum, xSumForPlayers } from './outside/x-sum.ts';
import { difference, differenceForPlayers } from './pairs/difference.ts';
import { greaterThan, greaterThanForPlayers } from './pairs/greater-than.ts';
import { negativeDifference, negativeDifferenceForPlayers } from './pairs/negative-difference.ts';
import { negativeRatio, negativeRatioForPlayers } from './pairs/negative-ratio.ts';
import { negativeXv, negativeXvForPlayers } from './pairs/negative-xv.ts';
import { pairTable, pairTableForPlayers } from './pairs/pair-table.ts';
import { ratio, ratioForPlayers } from './pairs/ratio.ts';
import { xv, xvForPlayers } from './pairs/xv.ts';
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

  custom,
};

/** A table of its own, so that a bundler can leave it out. The compiler holds it to the one above. */
const FOR_PLAYERS: { readonly [Type in ConstraintType]: KindForPlayers<DataOf<Type>> } = {
  diagonal: diagonalForPlayers,
  windoku: windokuForPlayers,
  'anti-knight': antiKnightForPlayers,
  'anti-king': antiKingForPlayers,
  'rising-diagonal': risingDiagonalForPlayers,
  'falling-diagonal': fallingDiagonalForPlayers,
  'disjoint-groups': disjointGroupsForPlayers,
  'non-consecutive': nonConsecutiveForPlayers,
  'global-entropy': globalEntropyForPlayers,
  'global-modularity': globalModularityForPlayers,
  'no-boxes': noBoxesForPlayers,

  thermo: thermoForPlayers,
  'slow-thermo': slowThermoForPlayers,
  arrow: arrowForPlayers,
  'double-arrow': doubleArrowForPlayers,
  whisper: whisperForPlayers,
  renban: renbanForPlayers,
  nabner: nabnerForPlayers,
  palindrome: palindromeForPlayers,
  between: betweenForPlayers,
  lockout: lockoutForPlayers,
  zipper: zipperForPlayers,
  entropic: entropicForPlayers,
  modular: modularForPlayers,
  'region-sum': regionSumForPlayers,
  'sum-line': sumLineForPlayers,

  difference: differenceForPlayers,
  ratio: ratioForPlayers,
  xv: xvForPlayers,
  'greater-than': greaterThanForPlayers,
  'negative-difference': negativeDifferenceForPlayers,
  'negative-ratio': negativeRatioForPlayers,
  'negative-xv': negativeXvForPlayers,
  'pair-table': pairTableForPlayers,

  odd: oddForPlayers,
  even: evenForPlayers,
  'one-of': oneOfForPlayers,
  minimum: minimumForPlayers,
  maximum: maximumForPlayers,
  quadruple: quadrupleForPlayers,
  contains: containsForPlayers,
  cage: cageForPlayers,
  'extra-region': extraRegionForPlayers,
  sum: sumForPlayers,
  'equal-sums': equalSumsForPlayers,
  'same-values': sameValuesForPlayers,
  clone: cloneForPlayers,
  lunchbox: lunchboxForPlayers,
  indexing: indexingForPlayers,
  'counting-circles': countingCirclesForPlayers,

  'little-killer': littleKillerForPlayers,
  sandwich: sandwichForPlayers,
  'x-sum': xSumForPlayers,
  skyscraper: skyscraperForPlayers,
  'hidden-skyscraper': hiddenSkyscraperForPlayers,
  'numbered-room': numberedRoomForPlayers,

  custom: customForPlayers,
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

export function forPlayers({ type }: { readonly type: ConstraintType }): KindForPlayers<Constraint> {
  return FOR_PLAYERS[type] as KindForPlayers<unknown> as KindForPlayers<Constraint>;
}

export const constraintTypes = (): ConstraintType[] => Object.keys(KINDS) as ConstraintType[];
