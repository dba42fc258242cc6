/** The choices that shape a book. The command's help reads this file, so it loads nothing heavy. */

export const POINTS_PER_UNIT = { in: 72, mm: 72 / 25.4, cm: 72 / 2.54, pt: 1 } as const;

type LengthUnit = keyof typeof POINTS_PER_UNIT;

/** In points. */
export interface PaperSize {
  readonly width: number;
  readonly height: number;
}

export const PAPERS = {
  a4: { width: 595.28, height: 841.89 },
  a5: { width: 419.53, height: 595.28 },
  letter: { width: 612, height: 792 },
} as const satisfies Record<string, PaperSize>;

export const PUZZLES_PER_PAGE = [1, 2, 4, 6] as const;
export const MOST_ANSWERS_PER_PAGE = 24;
export const HIGHEST_FIRST_NUMBER = 999_999;

/** A publisher's own words for a book. */
export interface BookWording {
  readonly title?: string;
  readonly author?: string;
  /** For the back of the title page, line for line. */
  readonly copyright?: string;
  /** Blank lines part its paragraphs. A line break is kept, unless a long line stops in mid-sentence. */
  readonly introduction?: string;
  /** Other words for any English phrase of the book: `{ 'Puzzle {number}': 'Rätsel {number}' }`. */
  readonly words?: Readonly<Record<string, string>>;
}

export interface BookDesign {
  /** `a4` (the default), `a5`, `letter`, or a width and height such as `6x9in` or `148x210mm`. */
  readonly paper?: keyof typeof PAPERS | `${number}x${number}${LengthUnit}`;
  /** The blank edge on all four sides, such as `0.5in` or `12mm`. By default it suits the paper. */
  readonly margin?: `${number}${LengthUnit}`;
  /** Added to the margin at the binding: the left of odd pages, and the right of even ones. */
  readonly gutter?: `${number}${LengthUnit}`;
  /** By default 4, or fewer for small paper, large grids or a single puzzle. */
  readonly perPage?: (typeof PUZZLES_PER_PAGE)[number];
  /** Adds the solutions at the back. */
  readonly answers?: boolean;
  /** Implies `answers`. By default as many as are easy to read, up to 12. */
  readonly answersPerPage?: number;
  /** Sorts the puzzles under a heading for each kind and level, after a title page, contents and rules. */
  readonly sections?: boolean;
  /** The number of the first puzzle; 1 by default. */
  readonly firstNumber?: number;
  /** By default the name of the game. */
  readonly title?: string;
  /** The bytes of a TrueType or OpenType font: for the title, and for any other characters that ours lack. */
  readonly font?: Uint8Array;
  readonly wording?: BookWording;
  /** In place of the PDF, gives YAML with every phrase of the book, to be translated and given back as `wording`. */
  readonly wordingTemplate?: boolean;
  /** Nothing is set smaller than this, such as `16pt`. */
  readonly minType?: `${number}${LengthUnit}`;
  /** For print on demand: no links, bookmarks or metadata, type from 7 pt, lines from 0.75 pt and tints from 10%. */
  readonly forPrint?: boolean;
}

export const LENGTH_FORM = 'a length with its unit (in, mm, cm or pt), such as 0.5in or 12mm';
export const TYPE_FORM = 'a size of type up to 72pt, with its unit, such as 16pt';
export const PAPER_FORM = 'a4, a5, letter, or a width and height in inches or mm, such as 6x9in or 148x210mm';

const NUMBER = String.raw`(\d+\.?\d*|\.\d+)`;
const UNIT = '(in|mm|cm|pt)';

/** In points. Only 0 needs no unit. */
export function parseLength(text: string): number | undefined {
  if (text === '0') return 0;
  const [, number, unit] = new RegExp(`^${NUMBER} ?${UNIT}$`).exec(text.trim().toLowerCase()) ?? [];
  return unit ? Number(number) * POINTS_PER_UNIT[unit as LengthUnit] : undefined;
}

export function parseTypeSize(text: string): number | undefined {
  const size = parseLength(text);
  return size && size <= 72 ? size : undefined;
}

export function parsePaper(text: string): PaperSize | undefined {
  const name = text.trim().toLowerCase();
  if (Object.hasOwn(PAPERS, name)) return PAPERS[name as keyof typeof PAPERS];
  const [, across, firstUnit, down, unit] =
    new RegExp(`^${NUMBER} ?${UNIT}? ?[x×] ?${NUMBER} ?${UNIT}$`).exec(name) ?? [];
  const [width, height] = [`${across}${firstUnit ?? unit}`, `${down}${unit}`].map(parseLength);
  return width && height ? { width, height } : undefined;
}

/** A length for a message. */
export const millimetres = (points: number): string =>
  `${Number((points / POINTS_PER_UNIT.mm).toFixed(1))} mm`;
