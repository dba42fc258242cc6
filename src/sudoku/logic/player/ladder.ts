/** How each of the player's techniques is found. */

import type { Deadline } from '../../../runtime/deadline.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { usingUniqueness } from '../deductions.ts';
import type { Position } from '../position.ts';
import { findBug } from '../techniques/bug.ts';
import { findFish } from '../techniques/fish.ts';
import { findIntersections } from '../techniques/intersections.ts';
import { findFullHouse, findHiddenSingle, findNakedSingle } from '../techniques/singles.ts';
import { findStrongLinks } from '../techniques/strong-links.ts';
import { findHiddenSets, findNakedSets } from '../techniques/subsets.ts';
import { findUniqueLoops } from '../techniques/unique-loops.ts';
import { findSetWings, findWings } from '../techniques/wings.ts';
import { findCombinedSum, findSumBounds } from '../variants/combined-sums.ts';
import { findCommonConflict, findEqualCells, findRuleClash } from '../variants/conflicts.ts';
import { findDigitCount } from '../variants/digit-count.ts';
import { findSetEquivalence } from '../variants/set-equivalence.ts';
import { hasOwnLinks } from '../variants/statements.ts';
import { findLeftovers } from './areas.ts';
import { PLAYER_TECHNIQUE_NAMES, type PlayerTechnique, rankOf } from './catalogue.ts';
import { findMultiColouring, findSimpleColouring } from './colouring.ts';
import { findCommonPeers, findConstraintCombination, findConstraintSteps } from './constraint-steps.ts';
import { findFinnedFish } from './finned-fish.ts';
import {
  findConstraintChains,
  findGroupedChains,
  findMixedChains,
  findPlainChains,
  findRemotePairs,
  findSetChains,
  findWWings,
  findXChains,
  findXyChains,
} from './inference-chains.ts';
import { findAvoidableRectangles, findHiddenRectangles, findUniqueRectangles } from './rectangles.ts';
import type { PlayerStep } from './step.ts';
import { findSueDeCoq } from './sue-de-coq.ts';
import {
  findCageConflict,
  findCageDigits,
  findCombinations,
  findInniesAndOuties,
  findLastCageCell,
  findLongInnies,
  findSingleInnie,
  findSumClash,
} from './sums.ts';

export interface SolveContext {
  /** As it was set. It must have one solution, and the position must still allow that. */
  readonly puzzle: Puzzle;
  readonly deadline: Deadline;
}

/** Finds the steps of a technique, the plainest first. It may meet steps of related techniques on the way. */
type PlayerFinder = (position: Position, context: SolveContext) => readonly PlayerStep[];

const stepIfAny = (step: PlayerStep | undefined): PlayerStep[] => (step ? [step] : []);

const twoStrongLinks: PlayerFinder = (position) => findStrongLinks(position, 2);

export const FINDERS: Readonly<Record<PlayerTechnique, PlayerFinder>> = {
  'full-house': (position) => stepIfAny(findFullHouse(position)),
  'cage-single': findLastCageCell,
  'hidden-single': (position) => stepIfAny(findHiddenSingle(position)),
  'naked-single': findNakedSingle,
  'rule-of-45': findSingleInnie,
  'cage-combination': findCombinations,
  constraint: findConstraintSteps,
  pointing: findIntersections,
  claiming: findIntersections,
  'cage-digit': findCageDigits,
  'common-peer': findCommonPeers,
  'naked-pair': (position) => findNakedSets(position, 2),
  'hidden-pair': (position) => findHiddenSets(position, 2),
  'innies-and-outies': findInniesAndOuties,
  'law-of-leftovers': findLeftovers,
  'constraint-combination': findConstraintCombination,
  'naked-triple': (position) => findNakedSets(position, 3),
  'hidden-triple': (position) => findHiddenSets(position, 3),
  'cage-conflict': findCageConflict,
  'innie-outie-difference': findLongInnies,
  'sum-clash': findSumClash,
  'constraint-clash': findRuleClash,
  'common-conflict': findCommonConflict,
  'equal-cells': findEqualCells,
  'digit-count': findDigitCount,
  'combined-sum': findCombinedSum,
  'sum-bounds': (position, { deadline }) => findSumBounds(position, deadline),
  'set-equivalence': findSetEquivalence,
  'constraint-chain': (position, { deadline }) => findConstraintChains(position, deadline),
  'naked-quad': (position) => findNakedSets(position, 4),
  'hidden-quad': (position) => findHiddenSets(position, 4),
  'x-wing': (position) => findFish(position, 2),
  'remote-pair': (position, { deadline }) => findRemotePairs(position, deadline),
  skyscraper: twoStrongLinks,
  'two-string-kite': twoStrongLinks,
  'turbot-fish': twoStrongLinks,
  'xy-wing': (position) => findWings(position, 'xy-wing'),
  swordfish: (position) => findFish(position, 3),
  'unique-rectangle': usingUniqueness((position, { puzzle }) => findUniqueRectangles(position, puzzle)),
  bug: usingUniqueness(findBug),
  'xyz-wing': (position) => findWings(position, 'xyz-wing'),
  'w-wing': findWWings,
  'finned-x-wing': (position) => findFinnedFish(position, 2),
  'sashimi-x-wing': (position) => findFinnedFish(position, 2),
  'empty-rectangle': twoStrongLinks,
  'simple-colouring': findSimpleColouring,
  'avoidable-rectangle': usingUniqueness((position, { puzzle }) => findAvoidableRectangles(position, puzzle)),
  'hidden-rectangle': usingUniqueness((position, { puzzle }) => findHiddenRectangles(position, puzzle)),
  'unique-loop': usingUniqueness((position, { deadline }) => findUniqueLoops(position, deadline)),
  jellyfish: (position) => findFish(position, 4),
  'finned-swordfish': (position) => findFinnedFish(position, 3),
  'sashimi-swordfish': (position) => findFinnedFish(position, 3),
  'multi-colouring': findMultiColouring,
  'wxyz-wing': (position) => findSetWings(position, 'wxyz-wing'),
  'x-chain': (position, { deadline }) => findXChains(position, deadline),
  'xy-chain': (position, { deadline }) => findXyChains(position, deadline),
  'finned-jellyfish': (position) => findFinnedFish(position, 4),
  'sashimi-jellyfish': (position) => findFinnedFish(position, 4),
  // Among the many candidates that a variant keeps, this is slow to seek, and chains through sets do its work.
  'sue-de-coq': (position) => (hasOwnLinks(position.board) ? [] : findSueDeCoq(position)),
  'als-xz': (position, { deadline }) => findSetChains(2)(position, deadline),
  'alternating-chain': (position, { deadline }) => findPlainChains(position, deadline),
  'grouped-chain': (position, { deadline }) => findGroupedChains(position, deadline),
  'als-xy-wing': (position, { deadline }) => findSetChains(3)(position, deadline),
  'als-chain': (position, { deadline }) => findMixedChains(position, deadline),
};

export function findSteps(
  technique: PlayerTechnique,
  position: Position,
  context: SolveContext,
): PlayerStep[] {
  context.deadline.check();
  return FINDERS[technique](position, context).filter((step) => step.technique === technique);
}

export const techniquesUpTo = (ceiling?: PlayerTechnique): PlayerTechnique[] =>
  PLAYER_TECHNIQUE_NAMES.slice(0, ceiling && rankOf(ceiling) + 1);

/** The steps of the first of some techniques that has any. */
export function firstSteps(
  techniques: readonly PlayerTechnique[],
  position: Position,
  context: SolveContext,
): PlayerStep[] {
  for (const technique of position.solved ? [] : techniques) {
    const steps = findSteps(technique, position, context);
    if (steps.length > 0) return steps;
  }
  return [];
}

/** A step of the easiest technique that has any, from none harder than `ceiling`. */
export const easiestStep = (
  position: Position,
  context: SolveContext,
  ceiling?: PlayerTechnique,
): PlayerStep | undefined => firstSteps(techniquesUpTo(ceiling), position, context)[0];
