/** The puzzles of a book, of whatever game, and their order and numbers. */

import { listed } from '../../text/wording.ts';
import type { Shape } from '../shapes.ts';
import type { BookDesign } from './design.ts';

/** What a book needs to know about a puzzle. */
export interface BookEntry {
  /** The side of the square that holds the board and all that stands round it. A cell is `CELL` units wide. */
  readonly extent: number;
  /** How far inside that square the origin of the shapes lies, across and down; 0 by default. */
  readonly margin?: number;
  /** The cells in a row, or more where small print needs the room of a larger grid. It sets the boards on a page. */
  readonly density: number;
  /** The shapes, back to front. Small print should grow towards `smallestType` units, as far as it has room. */
  puzzleShapes(smallestType: number): Shape[];
  answerShapes(smallestType: number): Shape[];

  /** Above the board, opposite its number: `Easy`. */
  readonly label: string;
  /** Under the board, in a book without a page of rules. */
  readonly captions: readonly string[];

  /** A section holds one kind and level: `Killer Sudoku`, `Easy`. Levels come in order of `rank`. */
  readonly kind: string;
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

/** Puzzles that start on a new page. A book without sections has just one, with no heading. */
export interface BookSection {
  readonly heading?: string;
  readonly puzzles: readonly NumberedEntry[];
}

export interface KindRules {
  readonly kind: string;
  readonly sentences: readonly string[];
}

function groupedBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Item[][] {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Kinds come in the order of their first puzzles, and within a kind the easiest level is first. */
export function arrangeEntries(
  entries: readonly BookEntry[],
  { sections, firstNumber = 1 }: BookDesign,
): { sections: BookSection[]; rules: KindRules[] } {
  const inputs = entries.map((entry, at) => ({ entry, position: at + 1 }));
  let number = firstNumber;
  if (!sections) {
    const puzzles = inputs.map((input) => ({ ...input, number: number++, captions: input.entry.captions }));
    return { sections: [{ puzzles }], rules: [] };
  }
  const kinds = groupedBy(inputs, ({ entry }) => entry.kind);
  const rules = kinds.map((group) => rulesOfKind(group.map(({ entry }) => entry)));
  const rank = ({ entry }: { entry: BookEntry }): number => entry.level?.rank ?? -1;
  const levels = kinds.flatMap((group, at) =>
    groupedBy(group, rank)
      .sort(([a], [b]) => rank(a) - rank(b))
      .map((level) => ({
        heading: headingOf(level[0].entry),
        puzzles: level.map((input) => ({
          ...input,
          number: number++,
          captions: [
            ...input.entry.rules.filter((rule) => !rules[at].sentences.includes(rule)),
            ...(input.entry.ownRules ?? []),
          ],
        })),
      })),
  );
  return { sections: levels, rules };
}

const headingOf = ({ kind, level }: BookEntry): string => (level ? `${kind}: ${level.name}` : kind);

/**
 * The rules that hold throughout a kind: those of every puzzle, and those of a mark that means the same wherever it
 * appears. Any other rule has to stand under its own board.
 */
function rulesOfKind(entries: readonly BookEntry[]): KindRules {
  const all = [...new Set(entries.flatMap(({ rules }) => rules))];
  const markOf = (rule: string): string | undefined => /^[^:]+:/.exec(rule)?.[0];
  const holdsThroughout = (rule: string): boolean =>
    entries.every(({ rules }) => rules.includes(rule)) ||
    (markOf(rule) !== undefined && all.every((other) => other === rule || markOf(other) !== markOf(rule)));
  const sentences = all.filter(holdsThroughout);
  if (sentences.length < all.length || entries.some(({ ownRules }) => ownRules?.length))
    sentences.push('Any further rules stand under the puzzle.');
  return { kind: entries[0].kind, sentences };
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
