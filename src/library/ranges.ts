/** Options that take a number or a range of them. */
import type { RatingRange } from '../sudoku/generate/target.ts';
import type { Check } from './options.ts';

/** Both ends are included. */
export type NumberRange = number | readonly [lowest: number, highest: number];

/** `what` is one such number, as in `a rating`. */
export const isRangeOf =
  (what: string): Check =>
  (value) => {
    const [lowest, highest, ...rest] = Array.isArray(value) ? value : [value, value];
    const isRange =
      [lowest, highest].every((end) => typeof end === 'number') && lowest >= 0 && lowest <= highest;
    return isRange && rest.length === 0 ? undefined : `${what}, or a pair of a lower and a higher one`;
  };

export const boundsOf = (range: NumberRange): readonly [lowest: number, highest: number] =>
  typeof range === 'number' ? [range, range] : range;

export function inTenths(rating: NumberRange): RatingRange {
  // This mends binary fractions, and leaves 2.35 between two ratings.
  const [lowest, highest] = boundsOf(rating).map((end) => Math.round(end * 1e6) / 1e5);
  return { lowest, highest };
}
