/** What a setter says of a puzzle, and what we lack of it, as lines for players. They are safe on a terminal. */

import { printable, shorten } from '../../text/wording.ts';
import { LONGEST_PROSE, PROSE, unreadProse } from '../formats/passed-over.ts';
import { briefList } from '../formats/values.ts';
import type { Puzzle } from '../model/puzzle.ts';

const LONGEST_NAME = 200;

const plain = (text: string): string => printable(text.replace(/\s+/g, ' ').trim());

/** `Prime Time, by Anonymous`, or as much of that as is known. */
export function byline({ description: { title, author } = {} }: Puzzle): string | undefined {
  const [name, setter] = [title, author].map((text) => text && plain(shorten(text, LONGEST_NAME)));
  return name && setter ? `${name}, by ${setter}` : (name ?? (setter && `By ${setter}`));
}

/** A line for each paragraph. */
const proseLines = ({ description }: Puzzle): string[] =>
  shorten(description?.prose ?? '', LONGEST_PROSE)
    .split('\n')
    .map(plain)
    .filter(Boolean);

/** A clause of a drawing's prose that was not understood stands in quotes, and a doubtful description by name. */
const PART_OF_DESCRIPTION = /^"(?!.*" in the field ")|^the description /;

const isProseOf = ({ description }: Puzzle, thing: string): boolean =>
  description?.prose !== undefined &&
  (thing === unreadProse(description.prose) || PART_OF_DESCRIPTION.test(thing));

/** Whether the setter's words may ask for more, or other, than the puzzle's constraints do. */
export const hasUnreadProse = (puzzle: Puzzle): boolean =>
  puzzle.unread?.some((thing) => isProseOf(puzzle, thing)) ?? false;

/** What the source had that the prose does not show either. */
export function lackLines(puzzle: Puzzle): string[] {
  const things = (puzzle.unread ?? [])
    .filter((thing) => !isProseOf(puzzle, thing) && !thing.startsWith('the description '))
    .map((thing) => plain(shorten(thing, thing.startsWith(PROSE) ? LONGEST_PROSE : LONGEST_NAME)));
  return things.length > 0 ? [`Not read, and not shown here: ${briefList(things).replace(/\.$/, '')}.`] : [];
}

/** The prose and what is lacking, for a place that also gives our own rules, hints or solution. */
export const setterLines = (puzzle: Puzzle): string[] => [
  ...proseLines(puzzle),
  ...(hasUnreadProse(puzzle)
    ? ['(These rules of the setter’s were not all read, and may ask for more than is shown or checked here.)']
    : []),
  ...lackLines(puzzle),
];
