/** Whether `--keep`, `--check` or `--stats` add to the records of a command. `extras.late.ts` does the adding. */

import type { Game, GameTypes } from './game.ts';
import type { SearchExtrasOptions } from './options.ts';

/** What the extras need to know about an operation. */
export interface ExtrasTraits {
  /** It makes no search, so `--stats` has no counts to add to its records. */
  readonly skipsSearch?: boolean;
  /** The fields that only some of its records have, besides those of solving. `--keep` leaves these names free. */
  readonly reserved?: readonly string[];
}

export interface RecordExtras extends SearchExtrasOptions, Pick<ExtrasTraits, 'reserved'> {}

/** What is to be added to each record, if anything. */
export function extrasWanted<T extends GameTypes>(
  game: Game<T>,
  { skipsSearch, reserved }: ExtrasTraits,
  { keep, check, stats }: SearchExtrasOptions,
): RecordExtras | undefined {
  const hasStats = stats && !skipsSearch;
  return game.extras && (keep || check || hasStats) ? { keep, check, stats: hasStats, reserved } : undefined;
}
