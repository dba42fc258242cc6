/** The options that several public functions share. */

import type { Goal } from '../runtime/verdict.ts';
import { counted } from '../text/wording.ts';
import { type Check, isBoolean, isWholeFrom } from './checks.ts';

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

export const TIMEOUT_CHECK: Readonly<Record<keyof TimeoutOption, Check>> = {
  timeout: (value) => (typeof value === 'number' && value > 0 ? undefined : 'a number of seconds above 0'),
};

export const ASYNC_CHECKS: Readonly<Record<keyof AsyncOptions, Check>> = {
  ...TIMEOUT_CHECK,
  threads: isWholeFrom(1, MAX_THREADS),
  signal: (value) => (value instanceof AbortSignal ? undefined : 'an AbortSignal'),
};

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

/** How many solutions are wanted of a puzzle, whatever its game. */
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
