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

/** Spaces and joiners need no ink; anything else needs an outline, which bitmap emoji lack. */
export function canDraw(font: Font, text: string): boolean {
  const mapped = [...text].every((character) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
  if (!mapped || /^[\s\p{Cf}]+$/u.test(text)) return mapped;
  return font.layout(text).glyphs.some(({ path }) => path.commands.length > 0);
}

export const textWidth = (font: Font, text: string, size: number): number =>
  (font.layout(text).advanceWidth / font.unitsPerEm) * size;

const NO_SCRIPT = 'zzzz';

/** The script by whose rules the engine would shape a character. Spaces, digits and punctuation have none. */
export function scriptOf(font: Font, character: string): string | undefined {
  const script = String(font.layout(character).script);
  return script === NO_SCRIPT ? undefined : script;
}
