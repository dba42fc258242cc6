/** The fonts of a book, and its title and other lines that may need several of them. */

import { pdfLibrary } from '#host/pdf';
import type { Font } from '../../host/pdf-library.ts';
import { InputError } from '../../runtime/errors.ts';
import { printable, quote } from '../../text/wording.ts';
import type { Frame } from './page.ts';

export interface BookFonts {
  readonly regular: Font;
  readonly bold: Font;
  /** The user's. The title prefers it, and other text falls back on it. */
  readonly own: readonly Font[];
}

/** DejaVu Sans, which covers Latin, Cyrillic and Greek. */
export function bookFonts(own?: Font): BookFonts {
  const { openFont, packagedFont } = pdfLibrary();
  return {
    regular: openFont(packagedFont('DejaVuSans')),
    bold: openFont(packagedFont('DejaVuSans-Bold')),
    own: own ? [own] : [],
  };
}

/** The user's font, or the first of a collection, tried out on `text` so that a bad file fails here. */
export function userFont(bytes: Uint8Array, text: string): Font {
  try {
    const font = pdfLibrary().openFont(bytes);
    if (font.type === 'WOFF2') throw new Error('WOFF2 cannot be embedded');
    const subset = font.createSubset();
    for (const glyph of font.layout(text).glyphs) subset.includeGlyph(glyph.id);
    subset.encode();
    return font;
  } catch (cause) {
    throw new InputError('the font is not a usable TrueType or OpenType file (.ttf, .otf or .ttc)', {
      cause,
    });
  }
}

/** A stretch of a line in one font and one script. Its `width` is at a font size of 1. */
export interface Run {
  readonly font: Font;
  readonly text: string;
  readonly width: number;
}

/** Of the lines of a title or a head. */
export const TITLE_LEADING = 1.25;

export interface Title {
  readonly size: number;
  readonly lines: readonly (readonly Run[])[];
}

const SMALLEST_SIZE = 7;
/** A title of one word shrinks this far before it is broken. */
const WHOLE_WORD_SIZE = 12;

export const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

/** Fits a title to `width`, on one line or two, drawing each character with the first of `fonts` that can. */
export function setTitle(
  text: string,
  { own, bold }: BookFonts,
  { width, smallestType }: Frame,
  fullSize: number,
  twoLineSize: number,
): Title {
  const fonts = [...own, bold];
  const characters = graphemesOf(text);
  const lacking = characters.find((character) => !fonts.some((font) => canDraw(font, character)));
  if (lacking) throw new InputError(`the title's ${needingFont(lacking)}`);
  const fit = (lines: string[][], largest: number): Title => {
    const runs = lines.map((line) => lineRuns(line, fonts));
    if (!runs.every(keepsItsOrder)) throw new InputError(`a right-to-left title ${ONE_DIRECTION}`);
    return { lines: runs, size: Math.min(largest, width / Math.max(...runs.map(lineWidth))) };
  };
  const single = fit([characters], fullSize);
  const title =
    single.size >= twoLineSize ||
    (!text.includes(' ') && single.size >= Math.max(WHOLE_WORD_SIZE, smallestType))
      ? single
      : fit(halves(characters), twoLineSize);
  if (title.size < Math.min(Math.max(SMALLEST_SIZE, smallestType), twoLineSize))
    throw new InputError(
      `the title is too long for two lines of a page${smallestType > SMALLEST_SIZE ? ` in type of ${smallestType} pt` : ''}`,
    );
  return title;
}

const SEGMENTER = /* @__PURE__ */ new Intl.Segmenter();

export const graphemesOf = (text: string): string[] =>
  Array.from(SEGMENTER.segment(text), ({ segment }) => segment);

/** Text that the book's own font sets in one run. Most is, and it is spared the search for fonts and scripts. */
export const isLatin = (text: string): boolean => /^[ -~\u00a0-\u00ac\u00ae-\u017f–—‘’“”…]*$/.test(text);

/** The characters of a text that cannot be set both regular and bold, each once. */
export function lackingCharacters(text: string, { regular, bold, own }: BookFonts): string[] {
  if (isLatin(text)) return [];
  const isIn = (character: string) => (font: Font) => canDraw(font, character);
  return [...new Set(text.split(' ').flatMap(graphemesOf))].filter(
    (character) => ![regular, bold].every(isIn(character)) && !own.some(isIn(character)),
  );
}

export function checkDirection(line: readonly Run[]): void {
  if (keepsItsOrder(line)) return;
  const text = printable(quote(line.map((run) => run.text).join('')));
  throw new InputError(`a right-to-left line ${ONE_DIRECTION}; got ${text}`);
}

export const lineWidth = (line: readonly Run[]): number => line.reduce((sum, { width }) => sum + width, 0);

/**
 * A line, with each character in the first of `fonts` that can draw it. A run also ends where the script changes: the
 * font engine shapes a whole run by its first script, which would garble Devanagari after a Latin word.
 */
export function lineRuns(characters: readonly string[], fonts: readonly Font[]): Run[] {
  const runs: { font: Font; text: string; script?: string }[] = [];
  for (const character of characters) {
    const font = fonts.find((candidate) => canDraw(candidate, character));
    if (!font) throw new InputError(`the book's ${needingFont(character)}`);
    const last = runs.at(-1);
    const script = scriptOf(font, character);
    if (last?.font === font && (!script || !last.script || script === last.script)) {
      last.text += character;
      last.script ??= script;
    } else {
      runs.push({ font, text: character, script });
    }
  }
  return runs.map(({ font, text }) => ({
    font,
    text,
    width: font.layout(text).advanceWidth / font.unitsPerEm,
  }));
}

/** Shaping is slow, and a long text has the same few characters over and over. */
function byCharacter<Result>(find: (font: Font, character: string) => Result): typeof find {
  const known = new WeakMap<Font, Map<string, Result>>();
  return (font, character) => {
    const results = known.get(font) ?? new Map<string, Result>();
    if (!results.has(character)) known.set(font, results.set(character, find(font, character)));
    return results.get(character) as Result;
  };
}

/** Spaces and joiners need no ink; anything else needs an outline, which bitmap emoji lack. */
const canDraw = /* @__PURE__ */ byCharacter((font, text) => {
  const mapped = [...text].every((character) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
  if (!mapped || /^[\s\p{Cf}]+$/u.test(text)) return mapped;
  return font.layout(text).glyphs.some(({ path }) => path.commands.length > 0);
});

const NO_SCRIPT = 'zzzz';

/** The script by whose rules the font engine would shape a character. Spaces, digits and punctuation have none. */
const scriptOf = /* @__PURE__ */ byCharacter((font, character) => {
  const script = String(font.layout(character).script);
  return script === NO_SCRIPT ? undefined : script;
});

export function needingFont(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  const name = /\p{C}/u.test(character) ? `character U+${code}` : `"${character}" (U+${code})`;
  return `${name} needs a font that has it (--font FILE)`;
}

const ONE_DIRECTION = 'must be in one font, without numbers, brackets or other scripts';

/** The font engine reverses a whole right-to-left run, which would print numbers, brackets and Latin words backwards. */
function keepsItsOrder(line: readonly Run[]): boolean {
  const text = line.map((run) => run.text).join('');
  if (!RIGHT_TO_LEFT.test(text)) return true;
  const isLeftToRight = (character: string): boolean =>
    /[\p{N}\p{Bidi_M}]/u.test(character) || (/\p{L}/u.test(character) && !RIGHT_TO_LEFT.test(character));
  return line.length === 1 && ![...text].some(isLeftToRight);
}

/** Breaks at a space near the middle, or else in the middle. */
function halves(characters: readonly string[]): string[][] {
  const middle = Math.floor(characters.length / 2);
  const offset = (at: number): number => Math.abs(at - middle);
  const [space] = [...characters.keys()]
    .filter((at) => characters[at] === ' ' && offset(at) < middle / 2)
    .sort((a, b) => offset(a) - offset(b));
  return [characters.slice(0, space ?? middle), characters.slice(space === undefined ? middle : space + 1)];
}
