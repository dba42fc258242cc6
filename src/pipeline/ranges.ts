/** Options that take a number or a range of them. */

import { listed } from '../text/wording.ts';
import type { Check } from './checks.ts';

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

export const isSomeOf =
  (choices: readonly string[]): Check =>
  (value) => {
    const names = [value].flat();
    const areKnown = names.length > 0 && names.every((name) => choices.includes(name as string));
    return areKnown ? undefined : `${listed(choices, 'or')}, or a list of those`;
  };
