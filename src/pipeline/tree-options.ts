/** The options of the library's functions that draw a search. */

import { TREE_FORMATS, type TreeSettings } from '../draw/tree/picture.ts';
import { isBoolean, isOneOf, isWholeFrom } from './checks.ts';
import { TIMEOUT_CHECK, type TimeoutOption } from './options.ts';

export interface SearchLimits extends TimeoutOption {
  /** Stops at the first solution. */
  readonly one?: boolean;
  /** Stops after this many solutions, or for 0 at the end of the tree. */
  readonly limit?: number;
}

export interface TreeOptions extends TreeSettings {}

export const LIMIT_CHECKS = { ...TIMEOUT_CHECK, one: isBoolean, limit: isWholeFrom(0) };
export const TREE_CHECKS = { format: isOneOf(TREE_FORMATS), depth: isWholeFrom(0) };
