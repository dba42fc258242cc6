/** A rectangle of styled characters, and the styles. Whatever a colour shows is also shown by a character or by type. */

import type { ChalkInstance, ForegroundColorName } from 'chalk';
import type { Hue } from '../../constraints/marks.ts';

type Style = (text: string) => string;

const plain: Style = (text) => text;

/** The nearest of the terminal's basic colours. */
const HUE_COLOURS: Readonly<Record<Hue, ForegroundColorName>> = {
  grey: 'gray',
  green: 'green',
  purple: 'magenta',
  pink: 'magentaBright',
  red: 'red',
  orange: 'redBright',
  yellow: 'yellow',
  teal: 'cyan',
  blue: 'blueBright',
  brown: 'yellow',
};

/** For the parts of a pattern, in the order of `PART_COLOURS`, by which a hint's words call them. */
export const PART_INKS = ['bluePart', 'yellowPart', 'purplePart', 'orangePart'] as const;

export type Ink =
  | ('clue' | 'entry' | 'faint' | 'clash' | 'cursor' | 'sameDigit' | 'hinted' | 'placed' | 'removed')
  | (typeof PART_INKS)[number]
  | Hue;

export type Palette = Readonly<Record<Ink, Style>>;

/** `styles` must have its colours on. Without `colour`, only bold, faint, underlined, struck-out and inverse type is used. */
export function paletteOf(styles: ChalkInstance, colour: boolean): Palette {
  const { bold, underline, inverse, whiteBright, black } = styles;
  const either = (coloured: Style, otherwise: Style): Style => (colour ? coloured : otherwise);
  const hues = Object.entries(HUE_COLOURS).map(([hue, name]) => [hue, either(styles[name], plain)]);
  return {
    ...(Object.fromEntries(hues) as Record<Hue, Style>),
    clue: bold,
    faint: styles.dim,
    cursor: inverse,
    entry: either(styles.cyan, plain),
    clash: either(styles.red.bold, bold),
    sameDigit: either(whiteBright.bgBlue, underline),
    hinted: either(black.bgYellow, underline),
    placed: either(black.bgGreen, inverse.bold),
    removed: either(whiteBright.bgRed.strikethrough, inverse.strikethrough),
    bluePart: either(whiteBright.bgBlue.bold, bold.underline),
    yellowPart: either(black.bgYellowBright, bold.underline),
    purplePart: either(whiteBright.bgMagenta.bold, bold.underline),
    orangePart: either(black.bgRedBright, bold.underline),
  };
}

/** One column of the terminal. Of two inks that set the same thing, the first wins. */
export interface TextGlyph {
  readonly character: string;
  readonly inks: readonly Ink[];
}

export const glyphs = (text: string, ...inks: Ink[]): TextGlyph[] =>
  [...text].map((character) => ({ character, inks }));

export class TextCanvas {
  private readonly rows: TextGlyph[][];

  constructor(columns: number, rows: number) {
    this.rows = Array.from({ length: rows }, () => glyphs(' '.repeat(columns)));
  }

  at(x: number, y: number): TextGlyph {
    return this.rows[y][x];
  }

  put(x: number, y: number, text: readonly TextGlyph[]): void {
    this.rows[y].splice(x, text.length, ...text);
  }

  lines(palette: Palette): string[] {
    return this.rows.map((row) => {
      const runs: { text: string; inks: readonly Ink[] }[] = [];
      for (const { character, inks } of row) {
        const last = runs.at(-1);
        if (last?.inks.join() === inks.join()) last.text += character;
        else runs.push({ text: character, inks });
      }
      return runs.map(({ text, inks }) => inks.reduce((styled, ink) => palette[ink](styled), text)).join('');
    });
  }
}
