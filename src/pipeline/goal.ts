/** How many solutions are wanted of a puzzle, whatever its game. */

import type { Goal } from '../runtime/verdict.ts';
import { counted } from '../text/wording.ts';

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
