/** Checks on the options of public functions, whose callers may not be type-checked. */

import { InputError } from '../runtime/errors.ts';
import { closest, listed } from '../text/wording.ts';
import { type AsyncOptions, MAX_THREADS, type TimeoutOption } from './options.ts';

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

export const isWhole =
  (least: number, most = Number.MAX_SAFE_INTEGER): Check =>
  (value) =>
    Number.isInteger(value) && (value as number) >= least && (value as number) <= most
      ? undefined
      : `a whole number from ${least} ${most === Number.MAX_SAFE_INTEGER ? 'up' : `to ${most}`}`;

export const TIMEOUT_CHECK: Readonly<Record<keyof TimeoutOption, Check>> = {
  timeout: (value) => (typeof value === 'number' && value > 0 ? undefined : 'a number of seconds above 0'),
};

export const ASYNC_CHECKS: Readonly<Record<keyof AsyncOptions, Check>> = {
  ...TIMEOUT_CHECK,
  threads: isWhole(1, MAX_THREADS),
  signal: (value) => (value instanceof AbortSignal ? undefined : 'an AbortSignal'),
};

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
