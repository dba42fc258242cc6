/**
 * What one line of text is: a row of squares, a whole board, a title or a comment. Which characters can name a
 * region is judged later, for the whole board.
 */

import { listRowsIn } from '../../text/list-rows.ts';
import { MIN_REGIONS } from '../model/board.ts';

export interface WrittenSquare {
  readonly label: string;
  readonly mark?: 'queen' | 'cross';
}

export interface WrittenRow {
  readonly line: number;
  readonly squares: readonly WrittenSquare[];
}

const QUEENS = '*#♛♕👑👸';
const CROSSES = '×✕✖✗❌';
const UNMARKED = '._·';
const SIGNS = QUEENS + CROSSES + UNMARKED;

/** Letters can be marks too, where they cannot be taken for a region. */
export function markOf(character: string | undefined): WrittenSquare['mark'] {
  if (!character) return undefined;
  return `${QUEENS}Qq`.includes(character)
    ? 'queen'
    : `${CROSSES}Xx`.includes(character)
      ? 'cross'
      : undefined;
}

/** Whether a label is a queen, a cross or a blank, and cannot be a region. */
export const isSign = (label: string): boolean => SIGNS.includes(label);

const SPACED_SQUARE = new RegExp(`^(\\d\\d|.)([${QUEENS}${CROSSES}QqXx])?$`, 'u');
const BARE_SQUARE = new RegExp(`([^${SIGNS}])([${QUEENS}${CROSSES}])?|.`, 'gu');
const ONLY_MARKS = new RegExp(`^[${SIGNS}QqXx]*[${UNMARKED}][${SIGNS}QqXx]*$`, 'u');

/** Drops colour codes, invisible characters, keycaps and the `.0` of a number, and makes spaces of frames and punctuation. */
export const withoutDecoration = (text: string): string =>
  text
    // biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes
    .replace(/\x1b\[[\d;]*m|\p{Default_Ignorable_Code_Point}|\u20e3/gu, '')
    .replace(/(?<=(?:^|[\s,;])\d\d?)\.0(?=[\s,;]|$)/g, '')
    .replace(/[\u2500-\u257f|,;"'[\]]|^\s*[-+=][-+=| ]+$/g, ' ')
    .trim();

/** The squares of one row, bare or spaced. */
export function squaresIn(text: string): WrittenSquare[] {
  const words = text.split(/\s+/);
  const bare = words.join('');
  if (ONLY_MARKS.test(bare)) return Array.from(bare, (label) => ({ label }));
  const spaced = words.map((word) => SPACED_SQUARE.exec(word));
  const matches =
    words.length > 1 && spaced.every((match) => match !== null) ? spaced : bare.matchAll(BARE_SQUARE);
  return Array.from(matches, ([whole, label = whole, mark]) => ({ label, mark: markOf(mark) }));
}

/** The rows of a line that holds a whole board: parted by slashes or spaces, or too long to be one row. */
export function rowsInLine(text: string, longestRow: number): WrittenSquare[][] | undefined {
  if (text.includes('/'))
    return text.split('/').flatMap((row) => (row.trim() ? [squaresIn(row.trim())] : []));
  const words = text.split(/\s+/);
  if (words.length >= MIN_REGIONS && words.every((word) => [...word].length >= MIN_REGIONS))
    return words.map(squaresIn);
  const squares = squaresIn(text);
  return squares.length > longestRow ? foldedSquare(squares) : undefined;
}

export function foldedSquare(squares: readonly WrittenSquare[]): WrittenSquare[][] | undefined {
  const size = Math.sqrt(squares.length);
  if (!Number.isInteger(size) || size < MIN_REGIONS) return undefined;
  return Array.from({ length: size }, (_, row) => squares.slice(row * size, (row + 1) * size));
}

/** A `#` is a queen if only squares follow it, and among them two of one region. */
const COMMENT =
  /^\s*(#(?! ?(?=.*([A-Z\d]) ?\2|[A-Z]{3})[A-Z\d](?:(?: [A-Z\d]){2,}|[A-Z\d]{2,})\s*$)|\/\/|```)/;

/** The rows on a line of source code, such as `vec![0, 0, 1, 1],`. */
export const rowsOfCode = (line: string): string[] | undefined =>
  /[([{]/.test(line) ? listRowsIn(line) : undefined;

const TITLES = [
  // In capitals alone, or in small letters, a word could be a row. So could `Ax`, `Qxxx` and `Aabb`.
  /^(Queens|Level|Puzzle|Board)\b/,
  /^(?!Aa|Ee|Ii|Oo|Uu|Yy)[A-Z][a-z]*[aeiouy][a-z]*($|[\s.,:!])/,
  // A word and a number, as in `LEVEL 3`.
  /^\p{L}{3,} #?\d{1,4}($|\s*[:|(-])/u,
  // A number or a size: `7`, `7.`, `9x9`.
  /^(\d\d?[.:)]?|(\d\d?) ?x ?\2|(\d) ?× ?\3)$/,
  // A label, as in `url: ...`.
  /^\p{L}{2}[\p{L} _]*: +\S*[a-z]{2}/u,
  // A date, and the link in a shared result.
  /^\d{4}-\d\d-\d\d\b/,
  /^(https?:\/\/|lnkd\.in\/)/,
];

export const isBoardComment = (line: string): boolean => COMMENT.test(line);

export const isTitle = (line: string): boolean => TITLES.some((title) => title.test(line.trim()));

export const withoutEndComment = (line: string): string => line.replace(/\s#\s+\p{L}{2}.*/u, '');
