/** The puzzles of a book, of whatever game, and their order and numbers. */

import { groupBy } from '../../runtime/group-by.ts';
import { listed } from '../../text/wording.ts';
import type { Shape } from '../shapes.ts';
import type { BookDesign } from './design.ts';
import type { Phrasebook } from './wording.ts';

export interface BookBoard {
  /** The side of the square that holds the board and all that stands round it. A cell is `CELL` units wide. */
  readonly extent: number;
  /** How far inside that square the origin of the shapes lies, across and down; 0 by default. */
  readonly margin?: number;
  /** Back to front. Small print should grow towards `smallestType` units, as far as it has room. */
  shapes(smallestType: number): Shape[];
}

export interface BookExample extends BookBoard {
  /** In the book's words, for one that needs explaining. */
  readonly caption?: string;
}

/** What a book needs to know about a puzzle. Its texts are in the book's words. */
export interface BookEntry extends Omit<BookBoard, 'shapes'> {
  /** The cells in a row, or more where small print needs the room of a larger grid. It sets the boards on a page. */
  readonly density: number;
  readonly puzzleShapes: BookBoard['shapes'];
  readonly answerShapes: BookBoard['shapes'];
  /** A solved board of its kind that gives no answer away, if one can be found. Absent if none would show its rules. */
  readonly example?: () => BookExample | undefined;
  /** A book of only these has one layout, in which a few answers may be larger than their puzzles. */
  readonly isClassic?: boolean;

  /** Above the board, opposite its number: `Easy`. */
  readonly label: string;
  /** What its setter says, which stands first under the board. */
  readonly description?: readonly string[];
  /** Under the board, in a book without a page of rules. */
  readonly captions: readonly string[];

  /** A section holds one kind and level: `Killer Sudoku`, `Easy`. Levels come in order of `rank`. */
  readonly kind: { readonly name: string; readonly key: string };
  readonly level?: { readonly name: string; readonly rank: number };
  /** For the page of rules, a sentence each. One about a mark starts with the mark's name and a colon. */
  readonly rules: readonly string[];
  /** Further rules, which stand under its board even in a book with a page of rules. */
  readonly ownRules?: readonly string[];

  /** What the editor should know before it is printed, such as rules that were not read and so are left out. */
  readonly warnings?: readonly string[];
  /** How it was read, if it came from a picture. */
  readonly reading?: string;

  /** The same for puzzles that are equivalent, and for no others. */
  readonly identity: string;
}

export interface NumberedEntry {
  readonly entry: BookEntry;
  readonly number: number;
  /** Its place in the input, from 1. */
  readonly position: number;
  /** What stands under its board. */
  readonly captions: readonly string[];
}

/** Puzzles that start on a new page. A book without sections has just one, whose heading is only a bookmark. */
export interface BookSection {
  readonly heading: string;
  readonly puzzles: readonly NumberedEntry[];
}

export interface KindRules {
  /** Several, if they have the same rules. */
  readonly kinds: readonly string[];
  readonly sentences: readonly string[];
  readonly example: BookEntry['example'];
}

const groupedBy = <Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] => [
  ...groupBy(items, keyOf).values(),
];

/**
 * Kinds come in the order of their first puzzles, and within a kind the easiest level is first. `legible` makes a
 * caption fit for the book's fonts.
 */
export function arrangeEntries(
  entries: readonly BookEntry[],
  { sections, firstNumber = 1 }: BookDesign,
  words: Phrasebook,
  legible: (caption: string, number: number) => string,
): { sections: BookSection[]; rules: KindRules[] } {
  const inputs = entries.map((entry, at) => ({ entry, position: at + 1 }));
  let next = firstNumber;
  function numbered(input: (typeof inputs)[number], rules: readonly string[]): NumberedEntry {
    const number = next++;
    const captions = [...(input.entry.description ?? []), ...rules].map((text) => legible(text, number));
    return { ...input, number, captions };
  }
  if (!sections)
    return {
      sections: [
        {
          heading: words.say('Puzzles'),
          puzzles: inputs.map((input) => numbered(input, input.entry.captions)),
        },
      ],
      rules: [],
    };
  const kinds = groupedBy(inputs, ({ entry }) => entry.kind.key);
  const rules = kinds.map((group) =>
    rulesOfKind(
      group.map(({ entry }) => entry),
      words,
    ),
  );
  const rank = ({ entry }: { entry: BookEntry }): number => entry.level?.rank ?? -1;
  const levels = kinds.flatMap((group, at) =>
    groupedBy(group, rank)
      .sort(([a], [b]) => rank(a) - rank(b))
      .map((level) => ({
        heading: headingOf(level[0].entry, words),
        puzzles: level.map((input) =>
          numbered(input, [
            ...new Set([
              ...input.entry.rules.filter((rule) => !rules[at].sentences.includes(rule)),
              ...(input.entry.ownRules ?? []),
            ]),
          ]),
        ),
      })),
  );
  const alike = groupedBy(rules, ({ sentences }) => sentences.join('\n'));
  return {
    sections: levels,
    rules: alike.map((group) => ({ ...group[0], kinds: group.flatMap(({ kinds }) => kinds) })),
  };
}

const headingOf = ({ kind, level }: BookEntry, words: Phrasebook): string =>
  level ? words.say('{kind}: {level}', { kind: kind.name, level: level.name }) : kind.name;

/**
 * The rules that hold throughout a kind: those of every puzzle, and those of a mark that means the same wherever it
 * appears. Any other rule has to stand under its own board.
 */
function rulesOfKind(entries: readonly BookEntry[], words: Phrasebook): KindRules {
  const all = [...new Set(entries.flatMap(({ rules }) => rules))];
  const markOf = (rule: string): string | undefined => /^[^:]+:/.exec(rule)?.[0];
  const holdsThroughout = (rule: string): boolean =>
    entries.every(({ rules }) => rules.includes(rule)) ||
    (markOf(rule) !== undefined && all.every((other) => other === rule || markOf(other) !== markOf(rule)));
  const sentences = all.filter(holdsThroughout);
  if (sentences.length < all.length || entries.some(({ ownRules }) => ownRules?.length))
    sentences.push(words.say('Any further rules stand under the puzzle.'));
  return { kinds: [entries[0].kind.name], sentences, example: entries[0].example };
}

/** A line for each set of equivalent puzzles. */
export function duplicateWarnings(puzzles: readonly NumberedEntry[]): string[] {
  return groupedBy(puzzles, ({ entry }) => entry.identity)
    .filter((group) => group.length > 1)
    .map((group) => {
      const numbers = listed(group.map(({ number }) => number));
      const positions = listed(group.map(({ position }) => position));
      const inInput = positions === numbers ? '' : ` (no. ${positions} of the input)`;
      return `puzzles ${numbers}${inInput} are duplicates: the same puzzle, or equivalent ones`;
    });
}
