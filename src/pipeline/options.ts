/** The options that several public functions share, and the checks on them: a caller may not be type-checked. */

import { InputError } from '../runtime/errors.ts';
import type { Goal } from '../runtime/verdict.ts';
import { closest, counted, listed } from '../text/wording.ts';

export const MAX_THREADS = 1024;

export interface TimeoutOption {
  /** Seconds after which to give up. By default there is no limit. */
  readonly timeout?: number;
}

export interface AsyncOptions extends TimeoutOption {
  /** How many threads may work at once. By default, one for each core. */
  readonly threads?: number;
  /** Stops the work; the call then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

// Checks on the options of public functions, whose callers may not be type-checked.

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

export const TIMEOUT_CHECK: Readonly<Record<keyof TimeoutOption, Check>> = {
  timeout: (value) => (typeof value === 'number' && value > 0 ? undefined : 'a number of seconds above 0'),
};

export const ASYNC_CHECKS: Readonly<Record<keyof AsyncOptions, Check>> = {
  ...TIMEOUT_CHECK,
  threads: isWholeFrom(1, MAX_THREADS),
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

// Options that take a number or a range of them.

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

// The options that add to a result, which several functions share.

export interface KeepOption {
  /** Carries the other columns or fields of the input into each result. A name of ours gets the prefix `input_`. */
  readonly keep?: boolean;
}

export interface SearchExtrasOptions extends KeepOption {
  /** Says whether the solution that came with the puzzle is `right`, `wrong` or `missing`. */
  readonly check?: boolean;
  /** Gives the counts of each puzzle's own search. */
  readonly stats?: boolean;
}

export const KEEP_CHECK = { keep: isBoolean };

export const SEARCH_EXTRAS_CHECKS = { ...KEEP_CHECK, check: isBoolean, stats: isBoolean };

export const isPuzzleInput: Check = (value) =>
  typeof value === 'string' || (typeof value === 'object' && value !== null)
    ? undefined
    : 'a string, an array or an object';

// How many solutions are wanted of a puzzle, whatever its game.

export interface SolutionOptions {
  readonly one?: boolean;
  readonly all?: boolean;
  readonly count?: boolean;
  /** 0 is no limit. */
  readonly limit?: number;
}

export const goalOf = ({ one, count, all }: SolutionOptions): Goal =>
  one ? 'one' : count ? 'count' : all ? 'all' : 'prove';

/** Where counting and listing stop unless the user says otherwise: a sparse grid has more than can be counted. */
const DEFAULT_LIMIT = 1_000_000;

export const limitOf = ({ limit = DEFAULT_LIMIT }: SolutionOptions): number =>
  limit || Number.POSITIVE_INFINITY;

/** A count shows that it was capped, and a list does not. */
export function cappedListNote(
  { answer }: { answer: { capped?: boolean } },
  options: SolutionOptions,
): string | undefined {
  if (!options.all || !answer.capped) return undefined;
  return `stopped after ${counted(limitOf(options), 'solution')}; there are more, and --limit 0 lists them all`;
}
