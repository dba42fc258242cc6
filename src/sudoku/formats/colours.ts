/** Matches the colours of a drawing with the colour words of its rules. */

import type { Hue } from '../constraints/marks.ts';
import { textOf } from './values.ts';

export interface Colour {
  /** As it was written, to tell one colour from another. */
  readonly code: string;
  /** In degrees. Greys have none. */
  readonly hue?: number;
  /** From 0 for black to 1 for white. */
  readonly lightness: number;
}

/** The hue that each word stands for. */
const NAMED_HUES: Readonly<Record<string, number>> = {
  red: 0,
  peach: 24,
  orange: 28,
  brown: 30,
  beige: 40,
  gold: 47,
  golden: 47,
  yellow: 54,
  lime: 95,
  green: 110,
  teal: 170,
  turquoise: 170,
  cyan: 185,
  blue: 208,
  indigo: 255,
  lavender: 268,
  lilac: 275,
  violet: 278,
  purple: 288,
  magenta: 300,
  pink: 315,
};

const GREY_WORDS = ['grey', 'gray', 'silver', 'black'];

/** People call one line pink or purple, and another teal, green or blue. */
const HUE_TOLERANCE = 42;

export const colourWordsIn = (text: string): string[] =>
  (text.match(/[a-z]+/g) ?? []).filter(
    (word) => Object.hasOwn(NAMED_HUES, word) || GREY_WORDS.includes(word),
  );

/** Reads `#rgb`, `#rgba`, `#rrggbb` and `#rrggbbaa`. What is transparent has no colour. */
export function colourOf(value: unknown): Colour | undefined {
  const text = textOf(value).toLowerCase().replace('black', '#000').replace('white', '#fff');
  const [, digits] = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(text) ?? [];
  if (!digits) return undefined;
  const code = digits.length > 4 ? digits : digits.replace(/./g, '$&$&');
  const [red, green, blue, alpha] = (code.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16) / 255);
  if (alpha === 0) return undefined;
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = most - least < 0.1 ? undefined : ((angle * 180) / Math.PI + 360) % 360;
  return { code: code.slice(0, 6), hue, lightness: (most + least) / 2 };
}

export const isWhite = (colour?: Colour): boolean =>
  colour !== undefined && colour.hue === undefined && colour.lightness > 0.93;

export const isBlack = (colour?: Colour): boolean =>
  colour !== undefined && colour.hue === undefined && colour.lightness < 0.25;

const hueDistance = (first: number, second: number): number => 180 - Math.abs(Math.abs(first - second) - 180);

export const areAlike = (first?: Colour, second?: Colour): boolean =>
  first?.hue === undefined || second?.hue === undefined
    ? first?.hue === second?.hue
    : hueDistance(first.hue, second.hue) < 20;

/** How badly a word describes a colour, from 0 up. */
function mismatch(colour: Colour, word: string): number {
  if (GREY_WORDS.includes(word) !== (colour.hue === undefined)) return Number.POSITIVE_INFINITY;
  if (colour.hue === undefined) return isBlack(colour) === (word === 'black') ? 0 : HUE_TOLERANCE;
  return hueDistance(colour.hue, NAMED_HUES[word]);
}

/** Those of the words that describe a colour best, if any is near enough. */
export function bestWords(colour: Colour, words: readonly string[]): string[] {
  const least = Math.min(HUE_TOLERANCE, ...[...new Set(words)].map((word) => mismatch(colour, word)));
  return words.filter((word) => mismatch(colour, word) === least);
}

const PLAIN_HUES = ['red', 'orange', 'yellow', 'green', 'teal', 'blue', 'purple', 'pink'] as const;

/** A plain word for a colour, for messages. */
export const colourName = (colour: Colour): string =>
  isWhite(colour) ? 'white' : (bestWords(colour, [...PLAIN_HUES, 'grey', 'black'])[0] ?? 'coloured');

/** The one of our hues that is nearest to the first colour that a text in lower case names. */
export function hueNamedIn(text: string): Hue | undefined {
  const [word] = colourWordsIn(text);
  if (!word) return undefined;
  if (GREY_WORDS.includes(word)) return 'grey';
  const colour = { code: word, hue: NAMED_HUES[word], lightness: 0.5 };
  return bestWords(colour, [...PLAIN_HUES, 'brown'])[0] as Hue;
}
