/** One line that may be part of a grid, and the ways in which it can be read. */

import { FRAME_PIECE, SPREADSHEET_ERROR } from '../../../text/lookalikes.ts';
import { type CellTexts, countBlanks, countMatches } from '../cells.ts';
import type { Header } from '../headers.ts';
import { fragmentIn } from '../line.ts';
import { charactersOf, SHEET_SPACINGS, SPACINGS, wordsOf } from '../spacing.ts';

/**
 * - `cells`: meant as cells. It ends up in an entry, if need be an invalid one.
 * - `either`: cells if a grid needs it, else a heading: a count, a date, column labels.
 * - `blank`: only dashes or empty fields, so a rule or a row without clues, as its neighbours show.
 * - `rule`: a part of the frame.
 * - `prose`: a title or a remark.
 */
export type RowKind = 'cells' | 'either' | 'blank' | 'rule' | 'prose';

const HEADINGS = [
  /^\d\d? ?[x ,] ?\d\d?$/, // a size: 16 16, 9x9
  /^(?:\d{4}([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2\d{4})(?:[ T,]+[\d:.]+Z?)?$/, // a date
  /^([-*_])\1+ \d+ \1+$/, // a number between dashes
  /^(?:19|20)\d\d[01]\d[0-3]\d$|^\d\d?(?::[0-5]\d){1,2}$/, // a date without dashes, a time
  /^\d{1,4}-\d{1,4}$|^v\d+(?:\.\d+)+$/i, // a range, a version
  /^\d{1,4}(?:[.:)]|\.\d\d?|\/\d+)$/, // a number in a list, a rating
  /^[a-w] ?\d{1,7}$/i, // a code, or a move in a game that Simple Sudoku saved
];

const COUNT = /^(?:[1-9]\d{0,6}(?: [1-9]\d?){0,3}|[1-9]\d0{6}|[1-9]\d{0,2}(?:,\d{3}){1,2})$/;

const COLUMN_LABELS = [
  '12345678910111213141516171819202122232425',
  '0123456789101112131415161718192021222324',
  '123456789ABCDEFGHIJKLMNOP',
  '0123456789ABCDEF',
  'ABCDEFGHIJKLMNOPQRSTUVWXY',
];

const LEFT_LABEL = /^[\s|]*["*]*(?:(?:row|line|r) ?)?(\d\d?|[a-y])["*]*(?:[.)] |[:,;\t ]|(?=[|‖]))/i;
const RIGHT_LABEL = /(?<=[\s|‖])r?(\d\d?|[a-y]) *$/i;

/** Nine digits and dots, with two blanks side by side. Most rows are settled by this alone. */
const isCommonRow = (text: string): boolean =>
  /^[ |,]*(?:(?:[1-9.][ |,]*){9}|(?:\d[ |,]*){9})$/.test(text) && /\.[ |,]*\.|0[ |,]*0/.test(text);

/** Nine cells with blanks, amid whatever else. To pass such lines over as prose would lose a grid without a word. */
const SPACED_CELLS = /(?<![\w.])(?=[^0.]{0,24}[0.])(?:[\d.][ ,&|]{1,3}){8}[\d.](?![\w.])/;

/** A few clues among spaces, which together are as wide as a 9x9 grid. A lone digit may be an indented number. */
const hasSpacesForBlanks = (text: string): boolean =>
  /^[1-9 ]{9}(?:[1-9 ]{8})?$/.test(text) && text.includes('  ') && /\d *\d/.test(text);

/** `isCountDue` says that a number here would be the count of the puzzles, or the next in their numbering. */
export function kindOfLine(text: string, isCountDue: boolean): RowKind {
  if (!isCountDue && isCommonRow(text)) return 'cells';
  if (text.includes(FRAME_PIECE)) return 'rule';
  if (SPREADSHEET_ERROR.test(text)) return 'cells';
  const cells = charactersOf(text.replace(/^\s*(?:row|line) ?\d+|\b(?:null|None|nan?)\b|(?<!\w)!/gi, '0'));
  if (!/[\p{L}\p{N}]/u.test(cells)) {
    if (/[+=]|:-|-:/.test(text) || !/^([._*?-]?)\1*$/.test(cells)) return 'rule';
    if (!/[.?]/.test(cells)) return 'blank';
  }
  const labels = cells.replace(/(?:c|col|column|v)_?(?=\d)/gi, '').toUpperCase();
  const areLabels = labels.length >= 4 && COLUMN_LABELS.some((sequence) => sequence.startsWith(labels));
  const bare = text.trim();
  const isCount = isCountDue && COUNT.test(bare) && !text.startsWith('\t\t');
  if (hasSpacesForBlanks(text) && !areLabels && !isCount) return 'cells';
  const hasFields = countMatches(text, /[,;\t|‖]/g) >= 3 && !/\p{L}{2}/u.test(cells.replace(/x/gi, ''));
  if (!(hasFields || /^[\d ]*\|[\d ]+\|[\d ]*$/.test(text) || looksLikeCells(cells, bare))) {
    if (fragmentIn(text) || SPACED_CELLS.test(text)) return 'cells';
    return /^[\w.*?-]+$/.test(cells) && !/[A-Z][a-z]{2}/.test(cells) ? 'either' : 'prose';
  }
  const isHeading = areLabels || isCount || HEADINGS.some((heading) => heading.test(bare));
  return isHeading ? 'either' : 'cells';
}

function looksLikeCells(cells: string, text: string): boolean {
  if (cells.length < 4) return /\d {2,}\d|^\.+\d\.?$|^\d\.\.$/.test(text);
  const letters = cells.replace(/x/gi, '');
  const share = (countBlanks(cells) + countMatches(cells, /[1-9]/g)) / cells.length;
  // A row stays one with a label and a slip or two, but not with a word.
  if (share >= 0.7 && !/\p{L}{3}|^\p{L}{2}/u.test(letters)) return true;
  // Beyond 9x9 letters are values too, and only words set a title apart.
  const isLettered = /^[\da-p._*?x-]+$/i.test(cells) || /^[A-Y.]{25}$/.test(cells);
  const isWord =
    /[A-Z][a-z]{2}|^[iI][dD]\W+\d+$/.test(text) ||
    (cells.length < 12 && /^[a-z]{4,}[\d.]{0,3}$/i.test(cells));
  // `640x480:24 JPG` has only the characters of a large grid, but no row is cut into a few uneven words.
  const words = wordsOf(text);
  const isCaption =
    words.length <= 4 && words.some(({ length }) => length !== words[0].length) && !/\.\./.test(cells);
  return isLettered && !isWord && !isCaption && (cells.length >= 9 || countBlanks(cells) >= 2);
}

/** Where the rows of a grid carry their labels. */
const LABELLINGS = ['none', 'left', 'both', 'right'] as const;

/** The style of a row is a labelling and a spacing. All rows of a grid have the same style. */
export const ROW_STYLES = LABELLINGS.length * SPACINGS.length;

/** The first of the styles with labels. */
export const LEFT_LABELLED = SPACINGS.length;

/** The styles of a spreadsheet's rows, with their labels where `style` has them. */
export const sheetStylesLike = (style: number): number[] =>
  SHEET_SPACINGS.map((spacing) => style - (style % SPACINGS.length) + SPACINGS.indexOf(spacing));

export const isLabelled = (style: number): boolean => style >= LEFT_LABELLED;

interface Labelled {
  /** The place of the label in its sequence. */
  readonly ordinal: number;
  readonly rest: string;
}

function splitLabel(text: string, labelling: (typeof LABELLINGS)[number]): Labelled | null {
  if (labelling === 'none') return { ordinal: 0, rest: text };
  const [whole, label] = (labelling === 'right' ? RIGHT_LABEL : LEFT_LABEL).exec(text) ?? [];
  if (whole === undefined) return null;
  const ordinal = /\d/.test(label) ? Number(label) : Number.parseInt(label, 36);
  if (labelling === 'right') return { ordinal, rest: text.slice(0, -whole.length) };
  const left = { ordinal, rest: text.slice(whole.length) };
  const right = labelling === 'both' ? splitLabel(left.rest, 'right') : left;
  return right?.ordinal === ordinal ? right : null;
}

export class Row {
  private readonly labelled: (Labelled | null)[] = [];
  private readonly readings: (CellTexts | null)[] = [];

  constructor(
    readonly line: number,
    readonly text: string,
    /** The rules and empty lines above it. */
    readonly gap: number,
    readonly kind: RowKind,
    /** The cells of the small puzzle that this line is, unless it is a row of a large one. */
    readonly smallPuzzle?: string,
    /** What a comment after it says of its puzzle. */
    readonly remark?: Header,
  ) {}

  label(style: number): Labelled | null {
    const labelling = Math.floor(style / SPACINGS.length);
    if (this.labelled[labelling] === undefined) {
      this.labelled[labelling] = this.kind === 'prose' ? null : splitLabel(this.text, LABELLINGS[labelling]);
    }
    return this.labelled[labelling];
  }

  cells(style: number): CellTexts | null {
    if (this.readings[style] === undefined) {
      const label = this.label(style);
      this.readings[style] = (label && SPACINGS[style % SPACINGS.length](label.rest)) ?? null;
    }
    return this.readings[style];
  }

  width(style: number): number {
    return this.cells(style)?.length ?? 0;
  }
}
