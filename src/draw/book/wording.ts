/** The words of a book, and a publisher's replacements for them. As in gettext, a phrase's English is its key. */

import { InputError } from '../../runtime/errors.ts';
import { isObject } from '../../text/records.ts';
import { closest, listed, printable, quote, withCommas } from '../../text/wording.ts';
import type { BookWording } from './design.ts';

/** Those that any book may have. Each game has more. */
export const BOOK_PHRASES = [
  '1 puzzle',
  '{count} puzzles',
  '{first} and {last}',
  'Introduction',
  'Contents',
  'puzzle {number}',
  'puzzles {first}–{last}',
  'How to play',
  'A solved example',
  'Any further rules stand under the puzzle.',
  '{kind}: {level}',
  'Puzzles',
  'Puzzle {number}',
  'answer on page {page}',
  'Answers',
  'Answer {number}',
  'page {page}',
] as const;

export const FRONT_TEXTS = ['title', 'author', 'copyright', 'introduction'] as const;

const PLACEHOLDER = /\{([^{}]*)\}/g;
/** Without these, a reader could not find a puzzle or its answer. */
const NEEDED_PLACEHOLDERS = ['{number}', '{page}', '{first}', '{last}'];

const inQuotes = (key: string): string => `"${printable(key)}"`;

/** It knows its key, by which the line of a file can be found. */
export class WordingError extends InputError {
  constructor(
    readonly key: string,
    message: string,
  ) {
    super(message);
  }
}

const fault = (key: string, problem: string): WordingError =>
  new WordingError(key, `in the wording, ${problem}`);

export const onOneLine = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();

export class Phrasebook {
  /** The English of all that has been said. */
  readonly said = new Set<string>();
  readonly replacements: ReadonlyMap<string, string>;

  /** Throws an `InputError` for a wording of the wrong shape. It comes from a file, so its type is only a hope. */
  constructor(readonly wording: BookWording = {}) {
    const { words, ...texts } = wording;
    const keys = [...FRONT_TEXTS, 'words'];
    for (const [key, text] of Object.entries(texts)) {
      if (!keys.includes(key)) {
        const guess = closest(key, keys);
        const hint = guess ? `did you mean "${guess}"?` : `the keys are ${listed(keys)}`;
        throw fault(key, `there is no key ${inQuotes(key)}; ${hint}`);
      }
      checkText(key, text ?? '');
    }
    if (!isObject(words ?? {}))
      throw fault('words', `"words" must pair each English phrase with its replacement; got ${quote(words)}`);
    this.replacements = new Map(
      Object.entries(words ?? {}).map(([english, text]) => [english, checkedReplacement(english, text)]),
    );
  }

  /** A phrase in the book's words, with its placeholders filled. */
  say(english: string, values: Readonly<Record<string, string | number>> = {}): string {
    this.said.add(english);
    return (this.replacements.get(english) ?? english).replace(PLACEHOLDER, (whole, name) =>
      Object.hasOwn(values, name) ? String(values[name]) : whole,
    );
  }

  /** `a`, `a and b`, `a, b and c`. */
  list(items: readonly string[]): string {
    if (items.length < 2) return items.join('');
    return this.say('{first} and {last}', {
      first: items.slice(0, -1).join(', '),
      last: items[items.length - 1],
    });
  }

  /** In other languages a comma may be the decimal point. */
  puzzleCount(count: number): string {
    const phrase = count === 1 ? '1 puzzle' : '{count} puzzles';
    return this.say(phrase, { count: this.replacements.has(phrase) ? count : withCommas(count) });
  }

  /**
   * Throws for a replacement of what no book of the game says. One wording serves many books, so the phrases of
   * `others` count too, whatever their numbers.
   */
  checkKeys(others: () => readonly string[]): void {
    const unused = [...this.replacements.keys()].filter((english) => !this.said.has(english));
    if (unused.length === 0) return;
    const known = [...this.said, ...BOOK_PHRASES, ...others()];
    const pattern = (english: string): string => english.replace(/\d+(-\d+)?/g, '0');
    const patterns = new Set(known.map(pattern));
    const unknown = unused.find((english) => !patterns.has(pattern(english)));
    if (unknown === undefined) return;
    const guess = closest(unknown, known);
    const hint = guess ? `did you mean ${inQuotes(guess)}?` : '--wording-template lists those that it has';
    throw fault(unknown, `${inQuotes(unknown)} is not a phrase of the book; ${hint}`);
  }
}

function checkText(key: string, text: unknown): asserts text is string {
  if (typeof text !== 'string')
    throw fault(key, `${inQuotes(key)} must be text, in quotes if need be; got ${printable(quote(text))}`);
}

function checkedReplacement(english: string, text: unknown): string {
  checkText(english, text ?? '');
  const replacement = onOneLine((text ?? '') as string);
  if (replacement === '')
    throw fault(english, `${inQuotes(english)} has no replacement; leave it out to keep it`);
  const [offered, used] = [english, replacement].map((phrase): string[] => phrase.match(PLACEHOLDER) ?? []);
  const unknown = used.find((name) => !offered.includes(name));
  if (unknown)
    throw fault(english, `${inQuotes(english)} has no ${printable(unknown)} for its replacement to use`);
  const lost = offered.find((name) => NEEDED_PLACEHOLDERS.includes(name) && !used.includes(name));
  if (lost) throw fault(english, `the replacement of ${inQuotes(english)} must keep ${lost}`);
  return replacement;
}
