/** Checks on the arguments of public functions, whose callers may not be type-checked. */

import { InputError } from '../runtime/errors.ts';
import { closest, listed } from '../text/wording.ts';

/** Says what is wanted of a value, if it is something else. */
export type Check = (value: unknown) => string | undefined;

export const isBoolean: Check = (value) => (typeof value === 'boolean' ? undefined : 'true or false');

export const isString: Check = (value) => (typeof value === 'string' ? undefined : 'a string');

export const isArray: Check = (value) => (Array.isArray(value) ? undefined : 'an array');

export const isFunction: Check = (value) => (typeof value === 'function' ? undefined : 'a function');

export const isOneOf =
  (choices: readonly (string | number)[]): Check =>
  (value) =>
    choices.includes(value as string) ? undefined : listed(choices, 'or');

export const isWholeFrom =
  (least: number, most = Number.MAX_SAFE_INTEGER): Check =>
  (value) =>
    Number.isInteger(value) && (value as number) >= least && (value as number) <= most
      ? undefined
      : `a whole number from ${least} ${most === Number.MAX_SAFE_INTEGER ? 'up' : `to ${most}`}`;

export function checkValue(name: string, value: unknown, check: Check): void {
  const wanted = check(value);
  if (wanted === undefined) return;
  const got = typeof value === 'string' ? JSON.stringify(value) : String(value);
  throw new InputError(`${name} must be ${wanted}; got ${got}`);
}

/** Throws an `InputError` for an option that is unknown or fails its check. `undefined` means not given. */
export function checkOptions<Options extends object>(
  options: Options,
  checks: Readonly<Record<keyof Options, Check>>,
): void {
  if (typeof options !== 'object' || options === null) throw new InputError('the options must be an object');
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(checks, name)) {
      const guess = closest(name, Object.keys(checks));
      throw new InputError(`there is no option "${name}"${guess ? `; did you mean "${guess}"?` : ''}`);
    }
    checkValue(name, value, checks[name as keyof Options]);
  }
}

/** A number, or a range that includes both its ends. */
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

export const isPuzzleInput: Check = (value) =>
  typeof value === 'string' || (typeof value === 'object' && value !== null)
    ? undefined
    : 'a string, an array or an object';
