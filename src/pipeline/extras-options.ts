/** The options that add to a result, which several functions share. */

import { isBoolean } from './checks.ts';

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
