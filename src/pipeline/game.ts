/** What the pipeline needs of a game: a reader, a way to cut batches, and words for a verdict. */

import type { ChalkInstance } from 'chalk';
import type { SearchStats, SolutionCheck, Verdict } from '../runtime/verdict.ts';
import type { EntryParser } from '../text/source-reader.ts';
import type { Batcher, EntryBatch, PlacedEntry, SourceEntry } from './batch.ts';
import type { SearchExtrasOptions } from './options.ts';
import type { ThreadOptions } from './pool.ts';
import type { RangeReader } from './ranges.ts';
import type { Source } from './source.ts';

/** The types of one game, so that they can be passed on as one. */
export interface GameTypes {
  /** What the library's options say about the input. */
  readonly Options: object;
  /** The same as the reader takes it, and as the command's flags give it. */
  readonly Reading: object;
  /** It may hold many puzzles. */
  readonly Entry: SourceEntry;
  readonly Item: PlacedEntry;
  /** What a search has found out about a puzzle. */
  readonly Answer: { readonly verdict: Verdict; readonly stats?: SearchStats };
}

export type BatchOf<T extends GameTypes> = EntryBatch<T['Entry']>;

export interface Game<T extends GameTypes> extends RangeReader<T['Entry']> {
  /** Throws an `InputError` for options that contradict each other. */
  readingOf(options: T['Options']): T['Reading'];
  newParser(reading: T['Reading']): EntryParser<T['Entry']>;
  /** The puzzle of a text. No puzzle, or several, make an invalid entry. */
  readOne(text: string, reading: T['Reading']): T['Item']['entry'];
  /** One puzzle for each text, as if they stood one a line from `line` on. */
  readList(texts: readonly string[], line: number, reading: T['Reading']): T['Entry'][];
  /** Whether the first string of a stream is a puzzle without a line end, and not merely a piece of text. */
  isOnePuzzle(text: string): boolean;
  /** Whether such a string has so many cells that it cannot be the start of a larger puzzle. */
  isFullLine(text: string): boolean;
  /** Whether a command-line argument is an attempt at a puzzle, however damaged, rather than at a file name. */
  looksLikePuzzle(argument: string): boolean;
  /** The same sources, in order, with the pictures among them read. */
  withPictures?(sources: readonly Source[], options: ThreadOptions): AsyncIterable<Source>;

  newBatcher(): Batcher<T['Entry']>;
  itemsOf(batch: BatchOf<T>): Iterable<T['Item']>;

  /** One line on what is wrong with a puzzle, if anything is. It may quote the input. */
  message(entry: T['Item']['entry'], answer: T['Answer']): string | undefined;
  /** The lines under the message. */
  details?(item: T['Item'], answer: T['Answer'], colours: ChalkInstance): string[];
  /** Notes on how a puzzle was read, and a warning if a solution that came with it disagrees with the answer. */
  remarks?(item: T['Item'], answer: T['Answer'] | undefined): { notes: string[]; warning?: string };

  /** Present if `--keep`, `--check` and `--stats` add to the records of this game. */
  readonly extras?: {
    /** The fields that any record may have. A kept field never takes such a name. */
    readonly fields: readonly string[];
    /** The fields that state a puzzle's rules. One that the record has already, with the same value, is not kept. */
    readonly settings: readonly string[];
    /** The fields that only describe a puzzle. A kept one takes the place of the record's own, exactly as it came. */
    readonly descriptions?: readonly string[];
    /** Judges the solution that came with a puzzle. */
    check(item: T['Item'], answer: T['Answer'] | undefined): SolutionCheck | undefined;
  };
}

/** What `--keep`, `--check` and `--stats`, the extras, need to know about an operation. */
export interface ExtrasTraits {
  /** It makes no search, so `--stats` has no counts to add to its records. */
  readonly skipsSearch?: boolean;
  /** The fields that only some of its records have, besides those of solving. `--keep` leaves these names free. */
  readonly reserved?: readonly string[];
}

export interface RecordExtras extends SearchExtrasOptions, Pick<ExtrasTraits, 'reserved'> {}

/** What is to be added to each record, if anything. `extras.late.ts` does the adding. */
export function extrasWanted<T extends GameTypes>(
  game: Game<T>,
  { skipsSearch, reserved }: ExtrasTraits,
  { keep, check, stats }: SearchExtrasOptions,
): RecordExtras | undefined {
  const hasStats = stats && !skipsSearch;
  return game.extras && (keep || check || hasStats) ? { keep, check, stats: hasStats, reserved } : undefined;
}
