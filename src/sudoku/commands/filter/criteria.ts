/** What `filter` asks of a puzzle, and what may come of it. */

import { boundsOf, type NumberRange } from '../../../pipeline/checks.ts';
import type { TimeoutOption } from '../../../pipeline/options.ts';
import { InputError } from '../../../runtime/errors.ts';
import type { Verdict } from '../../../runtime/verdict.ts';
import { type Level, TECHNIQUE_NAMES } from '../../logic/catalogue.ts';
import { type AnyTechnique, PLAYER_TECHNIQUE_NAMES } from '../../logic/player/catalogue.ts';
import { inTenths, type RatingRange } from '../generate/target.ts';

/** The verdicts of a search that looks for a second solution. */
export const FILTER_VERDICTS = [
  'unique',
  'multiple',
  'none',
  'invalid',
  'timeout',
] as const satisfies Verdict[];

type FilterVerdict = (typeof FILTER_VERDICTS)[number];

/** Plain data. A puzzle must meet all that are given. */
export interface Criteria {
  readonly clues?: readonly [lowest: number, highest: number];
  readonly distinct?: boolean;
  readonly verdicts?: readonly FilterVerdict[];
  readonly minimal?: boolean;
  readonly rating?: RatingRange;
  readonly levels?: readonly Level[];
  readonly technique?: AnyTechnique;
  /** Seconds for each puzzle. */
  readonly timeout?: number;
}

/** The tests in the order in which they are made, and then the ways in which a puzzle may not get through one. */
export const DROP_REASONS = [
  'clues',
  'distinct',
  'verdict',
  'minimal',
  'rating',
  'difficulty',
  'technique',
  'invalid',
  'timeout',
] as const;

export type DropReason = (typeof DROP_REASONS)[number];

/** For each puzzle of a batch, why it was dropped, or `undefined` while it is still in. */
export type Drops = (DropReason | undefined)[];

/** The first of the tests given that only a puzzle with one solution can pass. */
export function testOfUnique({ minimal, rating, levels, technique }: Criteria): DropReason | undefined {
  return (
    (minimal ? 'minimal' : undefined) ??
    (rating && 'rating') ??
    (levels && 'difficulty') ??
    (technique && 'technique')
  );
}

export const needsSearch = (criteria: Criteria): boolean =>
  Boolean(criteria.verdicts ?? testOfUnique(criteria));

/** Those that can be the hardest step of some puzzle. */
export const FILTER_TECHNIQUES = [
  ...new Set<AnyTechnique>([...TECHNIQUE_NAMES, ...PLAYER_TECHNIQUE_NAMES, 'forcing-net']),
];

export interface FilterCriteriaOptions extends TimeoutOption {
  /** The number of given digits, or the fewest and the most. */
  readonly clues?: NumberRange;
  /** Only the first of each class of equivalent puzzles. */
  readonly distinct?: boolean;
  /** A verdict, or several that will do. */
  readonly verdict?: FilterVerdict | readonly FilterVerdict[];
  /** Only puzzles with one solution and no clue to spare. */
  readonly minimal?: boolean;
  /** A rating such as `7.2`, or the lowest and the highest, which may be `Infinity`. */
  readonly rating?: NumberRange;
  /** A level, or several that will do. */
  readonly difficulty?: Level | readonly Level[];
  /** The technique of the hardest step: for classic 9x9 on the rating scale if that has it, and else on the player's path. */
  readonly technique?: AnyTechnique;
}

export function criteriaOf(options: FilterCriteriaOptions): Criteria {
  const { clues, distinct, verdict, minimal, rating, difficulty, technique, timeout } = options;
  const verdicts = verdict && [verdict].flat();
  const criteria = {
    clues: clues === undefined ? undefined : boundsOf(clues),
    distinct,
    verdicts,
    minimal,
    rating: rating === undefined ? undefined : inTenths(rating),
    levels: difficulty && [difficulty].flat(),
    technique,
    timeout,
  };
  const test = testOfUnique(criteria);
  if (verdicts && test && !verdicts.some((each) => each === 'unique' || each === 'timeout'))
    throw new InputError(`only a puzzle whose verdict is unique ${minimal ? 'is minimal' : `has a ${test}`}`);
  return criteria;
}
