/** From proofread puzzles of any game to a PDF: the part that the commands and the library share. */

import { Book } from '../draw/book/book.ts';
import type { BookDesign } from '../draw/book/design.ts';
import type { BookEntry } from '../draw/book/entries.ts';
import { Phrasebook } from '../draw/book/wording.ts';
import { wordingTemplate } from '../draw/book/wording-file.late.ts';
import { InputError } from '../runtime/errors.ts';
import { yieldIfDue } from '../runtime/pausable.ts';
import type { Verdict } from '../runtime/verdict.ts';
import { counted, withCommas } from '../text/wording.ts';

/** A book is held in memory until it is whole. */
const MOST_PUZZLES = 20_000;

/** A puzzle that is unfit to print. */
export interface Refusal {
  readonly index: number;
  readonly verdict: Verdict;
  readonly message: string;
}

/** The puzzles of a book, as they are read. */
export interface Manuscript {
  /** The title, unless the design has one. */
  readonly game: string;
  /** Where the puzzles come from. `bytes` is NaN for a pipe. */
  readonly sources: readonly { readonly name: string; readonly bytes?: number }[];
  /** The English of all that a book of this game may say, besides what any book does. */
  readonly phrases: () => readonly string[];
  readonly puzzles: (words: Phrasebook) => AsyncIterable<BookEntry | Refusal>;
}

/** The `puzzles` of a manuscript, from the records of the operation that has proofread them. */
export async function* bookEntries<Proofread extends object>(
  batches: AsyncIterable<readonly (Proofread | Refusal)[]>,
  entryOf: (puzzle: Proofread) => BookEntry,
): AsyncGenerator<BookEntry | Refusal, void> {
  for await (const records of batches)
    for (const record of records) yield 'verdict' in record ? record : entryOf(record);
}

interface BookRunOptions {
  readonly signal?: AbortSignal;
  readonly onPage?: (done: number, total: number) => void;
  readonly onWarning?: (message: string) => void;
  readonly onReading?: (message: string) => void;
}

/** The PDF, or the template of its wording; or, if any puzzle is not unique, the refusal of each that is not. */
export async function makeBook(
  { game, sources, phrases, puzzles }: Manuscript,
  design: BookDesign,
  { signal, onPage, onWarning, onReading = onWarning }: BookRunOptions,
): Promise<Uint8Array | Refusal[]> {
  const words = new Phrasebook(design.wording);
  const title = words.say(game);
  const book = design.wordingTemplate ? undefined : new Book(design, words, title);
  const entries: BookEntry[] = [];
  const refusals: Refusal[] = [];
  for await (const puzzle of puzzles(words)) {
    if ('verdict' in puzzle) refusals.push(puzzle);
    else entries.push(puzzle);
    if (entries.length + refusals.length > MOST_PUZZLES) {
      throw new InputError(`a book holds at most ${withCommas(MOST_PUZZLES)} puzzles`);
    }
  }
  if (refusals.length > 0) return refusals;
  if (entries.length === 0)
    throw new InputError(`found no puzzle in ${sources.map(({ name }) => name).join(', ')}`);
  words.checkKeys(phrases);
  if (!book) return new TextEncoder().encode(wordingTemplate(words));
  for (const { reading } of entries) if (reading) onReading?.(reading);
  for (const warning of entries.flatMap(({ warnings = [] }) => warnings)) onWarning?.(warning);
  return book.print(entries, {
    warn: (message) => onWarning?.(message),
    async afterPage(done, total) {
      onPage?.(done, total);
      await yieldIfDue();
      signal?.throwIfAborted();
    },
  });
}

const REFUSALS_EXPLAINED = 10;
const REFUSALS_NUMBERED = 100;

/** The causes of the first few refusals, and a last line with the numbers of the rest. */
export function refusalLines(refusals: readonly Refusal[]): string[] {
  const numbers = refusals.slice(0, REFUSALS_NUMBERED).map(({ index }) => index);
  const more = refusals.length > numbers.length ? ', …' : '';
  const refused = counted(refusals.length, 'puzzle is', 'puzzles are');
  return [
    ...refusals.slice(0, REFUSALS_EXPLAINED).map(({ message }) => message),
    `nothing was printed, since ${refused} not known to be unique: no. ${numbers.join(', ')}${more}`,
  ];
}
