import type { Deadline } from '../../runtime/deadline.ts';
import { TECHNIQUES, type TechniqueName } from './catalogue.ts';
import { findAlternatingChain, findForcingChain } from './chains/find.late.ts';
import { usingUniqueness } from './deductions.ts';
import type { Position } from './position.ts';
import type { Step } from './step.ts';
import { findAlignedExclusion } from './techniques/aligned-exclusion.ts';
import { findBug } from './techniques/bug.ts';
import { findCageCombination } from './techniques/cages.ts';
import { findFish } from './techniques/fish.ts';
import { findDirectIntersection, findIntersections } from './techniques/intersections.ts';
import { findFullHouse, findHiddenSingle, findNakedSingle } from './techniques/singles.ts';
import { findStrongLinks } from './techniques/strong-links.ts';
import { findDirectHiddenSets, findHiddenSets, findNakedSets } from './techniques/subsets.ts';
import { findUniqueLoops } from './techniques/unique-loops.ts';
import { findSetWings, findWings } from './techniques/wings.ts';

/** Finds steps of one family in a position, the one that the scale prefers first. */
type Finder = (position: Position, deadline: Deadline) => readonly Step[];

interface Rung {
  /** The rating of its easiest steps. */
  readonly lowest: number;
  readonly find: Finder;
}

const rung = (easiest: TechniqueName, find: Finder): Rung => ({ lowest: TECHNIQUES[easiest].lowest, find });

/**
 * The scale above full houses and hidden singles. The first rung that finds anything supplies the step, even if
 * a later one has an easier step.
 */
const LADDER: readonly Rung[] = [
  rung('direct-pointing', findDirectIntersection),
  rung('direct-hidden-pair', (position) => findDirectHiddenSets(position, 2)),
  rung('naked-single', findNakedSingle),
  rung('cage-combination', findCageCombination),
  rung('direct-hidden-triple', (position) => findDirectHiddenSets(position, 3)),
  rung('pointing', findIntersections),
  rung('naked-pair', (position) => findNakedSets(position, 2)),
  rung('x-wing', (position) => findFish(position, 2)),
  rung('hidden-pair', (position) => findHiddenSets(position, 2)),
  rung('naked-triple', (position) => findNakedSets(position, 3)),
  rung('swordfish', (position) => findFish(position, 3)),
  rung('hidden-triple', (position) => findHiddenSets(position, 3)),
  rung('skyscraper', (position) => findStrongLinks(position, 2)),
  rung('xy-wing', (position) => findWings(position, 'xy-wing')),
  rung('xyz-wing', (position) => findWings(position, 'xyz-wing')),
  rung('unique-rectangle', usingUniqueness(findUniqueLoops)),
  rung('naked-quad', (position) => findNakedSets(position, 4)),
  rung('jellyfish', (position) => findFish(position, 4)),
  rung('hidden-quad', (position) => findHiddenSets(position, 4)),
  rung('three-strong-links', (position) => findStrongLinks(position, 3)),
  rung('wxyz-wing', (position) => findSetWings(position, 'wxyz-wing')),
  rung('bug', usingUniqueness(findBug)),
  rung('vwxyz-wing', (position) => findSetWings(position, 'vwxyz-wing')),
  rung('aligned-pair-exclusion', (position, deadline) => findAlignedExclusion(position, 2, deadline)),
  rung('x-cycle', findAlternatingChain),
  rung('aligned-triple-exclusion', (position, deadline) => findAlignedExclusion(position, 3, deadline)),
  rung('nishio', (position, deadline) => findForcingChain(position, 'nishio', deadline)),
  rung('cell-forcing-chain', (position, deadline) => findForcingChain(position, 'static', deadline)),
  rung('dynamic-forcing-chain', (position, deadline) => findForcingChain(position, 'dynamic', deadline)),
  rung('dynamic-pattern-chain', (position, deadline) => findForcingChain(position, 'patterns', deadline)),
];

/**
 * The step that the scale takes next. There is none if the grid is full, or no technique applies, or the step
 * would be rated above `ceiling`. The puzzle must have one solution, and the position must still allow it.
 */
export function nextStep(position: Position, deadline: Deadline, ceiling = Infinity): Step | undefined {
  const step = findFullHouse(position) ?? findHiddenSingle(position) ?? climb(position, deadline, ceiling);
  return step && step.rating <= ceiling ? step : undefined;
}

function climb(position: Position, deadline: Deadline, ceiling: number): Step | undefined {
  deadline.check();
  if (position.solved) return undefined;
  for (const { lowest, find } of LADDER) {
    if (lowest > ceiling) break;
    const steps = find(position, deadline);
    if (steps.length > 0) return steps[0];
  }
  return undefined;
}
