/** The fonts of a book, and its title, which may need several of them. */

import { pdfLibrary } from '#host/pdf';
import type { Font } from '../../host/pdf-library.ts';
import { InputError } from '../../runtime/errors.ts';

export interface BookFonts {
  readonly regular: Font;
  readonly bold: Font;
}

/** DejaVu Sans, which covers Latin, Cyrillic and Greek. */
export function bookFonts(): BookFonts {
  const { openFont, packagedFont } = pdfLibrary();
  return { regular: openFont(packagedFont('DejaVuSans')), bold: openFont(packagedFont('DejaVuSans-Bold')) };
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
interface Run {
  readonly font: Font;
  readonly text: string;
  readonly width: number;
}

export interface Title {
  readonly size: number;
  readonly lines: readonly (readonly Run[])[];
}

const SMALLEST_SIZE = 7;
/** A title of one word shrinks this far before it is broken. */
const WHOLE_WORD_SIZE = 12;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

/** Fits a title to `width`, on one line or two, drawing each character with the first of `fonts` that can. */
export function setTitle(
  text: string,
  fonts: readonly Font[],
  width: number,
  fullSize: number,
  twoLineSize: number,
): Title {
  const characters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  const fit = (lines: string[][], largest: number): Title => {
    const runs = lines.map((line) => runsOf(line, fonts));
    for (const line of runs) checkDirection(line);
    return { lines: runs, size: Math.min(largest, width / Math.max(...runs.map(lineWidth))) };
  };
  const single = fit([characters], fullSize);
  const title =
    single.size >= twoLineSize || (!text.includes(' ') && single.size >= WHOLE_WORD_SIZE)
      ? single
      : fit(halves(characters), twoLineSize);
  if (title.size < Math.min(SMALLEST_SIZE, twoLineSize))
    throw new InputError('the title is too long for two lines of a page');
  return title;
}

export const lineWidth = (line: readonly Run[]): number => line.reduce((sum, { width }) => sum + width, 0);

/** The font engine shapes a whole run by its first script, which would garble Devanagari after a Latin word. */
function runsOf(characters: readonly string[], fonts: readonly Font[]): Run[] {
  const runs: { font: Font; text: string; script?: string }[] = [];
  for (const character of characters) {
    const font = fonts.find((candidate) => canDraw(candidate, character));
    if (!font)
      throw new InputError(`the title's ${described(character)} needs a font that has it (--font FILE)`);
    const last = runs.at(-1);
    const script = scriptOf(font, character);
    if (last?.font === font && (!script || !last.script || script === last.script)) {
      last.text += character;
      last.script ??= script;
    } else {
      runs.push({ font, text: character, script });
    }
  }
  return runs.map(({ font, text }) => ({ font, text, width: widthInFont(font, text, 1) }));
}

/** Spaces and joiners need no ink; anything else needs an outline, which bitmap emoji lack. */
function canDraw(font: Font, text: string): boolean {
  const mapped = [...text].every((character) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
  if (!mapped || /^[\s\p{Cf}]+$/u.test(text)) return mapped;
  return font.layout(text).glyphs.some(({ path }) => path.commands.length > 0);
}

const widthInFont = (font: Font, text: string, size: number): number =>
  (font.layout(text).advanceWidth / font.unitsPerEm) * size;

const NO_SCRIPT = 'zzzz';

/** The script by whose rules the font engine would shape a character. Spaces, digits and punctuation have none. */
function scriptOf(font: Font, character: string): string | undefined {
  const script = String(font.layout(character).script);
  return script === NO_SCRIPT ? undefined : script;
}

function described(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return /\p{C}/u.test(character) ? `character U+${code}` : `"${character}" (U+${code})`;
}

/** The font engine reverses a whole right-to-left run, which would print numbers, brackets and Latin words backwards. */
function checkDirection(line: readonly Run[]): void {
  const text = line.map((run) => run.text).join('');
  if (!RIGHT_TO_LEFT.test(text)) return;
  const keepsOrder = (character: string): boolean =>
    /[\p{N}\p{Bidi_M}]/u.test(character) || (/\p{L}/u.test(character) && !RIGHT_TO_LEFT.test(character));
  if (line.length > 1 || [...text].some(keepsOrder)) {
    throw new InputError(
      'a right-to-left title must be in one font, without numbers, brackets or other scripts',
    );
  }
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
