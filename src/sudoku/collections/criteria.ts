/** What `filter` asks of a puzzle, and what may come of it. */

import type { Verdict } from '../../runtime/verdict.ts';
import type { RatingRange } from '../generate/target.ts';

/** The verdicts of a search that looks for a second solution. */
export const FILTER_VERDICTS = [
  'unique',
  'multiple',
  'none',
  'invalid',
  'timeout',
] as const satisfies Verdict[];

export type FilterVerdict = (typeof FILTER_VERDICTS)[number];

/** Plain data. A puzzle must meet all that are given. */
export interface Criteria {
  readonly clues?: readonly [lowest: number, highest: number];
  readonly distinct?: boolean;
  readonly verdicts?: readonly FilterVerdict[];
  readonly minimal?: boolean;
  readonly rating?: RatingRange;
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
  'invalid',
  'timeout',
] as const;

export type DropReason = (typeof DROP_REASONS)[number];

/** For each puzzle of a batch, why it was dropped, or `undefined` while it is still in. */
export type Drops = (DropReason | undefined)[];

export const needsSearch = ({ verdicts, minimal, rating }: Criteria): boolean =>
  Boolean(verdicts || minimal || rating);
