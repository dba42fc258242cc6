/** How each of the player's techniques is found. */
import type { Deadline } from '../../../runtime/deadline.ts';
import { findCageCombination } from '../cages.ts';
import { findIntersections } from '../intersections.ts';
import type { Position } from '../position.ts';
import { findFullHouse, findHiddenSingle, findNakedSingle } from '../singles.ts';
import type { Step } from '../step.ts';
import { findHiddenSets, findNakedSets } from '../subsets.ts';
import { PLAYER_TECHNIQUE_NAMES, type PlayerTechnique } from './catalogue.ts';

type Finder = (position: Position, deadline: Deadline) => readonly Step[];

const listOf = (step: Step | undefined): Step[] => (step ? [step] : []);

const FINDERS: Readonly<Record<PlayerTechnique, Finder>> = {
  'full-house': (position) => listOf(findFullHouse(position)),
  'hidden-single': (position) => listOf(findHiddenSingle(position)),
  'naked-single': findNakedSingle,
  'cage-combination': findCageCombination,
  pointing: findIntersections,
  claiming: findIntersections,
  'naked-pair': (position) => findNakedSets(position, 2),
  'hidden-pair': (position) => findHiddenSets(position, 2),
  'naked-triple': (position) => findNakedSets(position, 3),
  'hidden-triple': (position) => findHiddenSets(position, 3),
};

export function easiestStep(position: Position, deadline: Deadline): Step | undefined {
  for (const technique of PLAYER_TECHNIQUE_NAMES) {
    const [step] = FINDERS[technique](position, deadline);
    if (step) return step;
  }
  return undefined;
}
