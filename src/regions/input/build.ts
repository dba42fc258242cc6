/** From rows of squares to a board, or to what is wrong with them. */

import { counted, listed } from '../../text/wording.ts';
import {
  type BoardMarks,
  besideSquare,
  MAX_REGIONS,
  MIN_REGIONS,
  REGION_LETTERS,
  type RegionBoard,
} from '../model/board.ts';
import { isSign, markOf, type WrittenRow, type WrittenSquare } from './row.ts';

/** A board, or something that was meant as one. Its `line` counts from 1 within its source. */
export type BoardEntry = { readonly line: number } & (
  | { readonly kind: 'board'; readonly board: RegionBoard; readonly unread?: readonly string[] }
  | { readonly kind: 'invalid'; readonly message: string }
);

export const invalidAt = (line: number, message: string): BoardEntry => ({ kind: 'invalid', line, message });

/** Emoji are given letters. As in printing, K is for black; N is for brown. */
const COLOURED_SQUARES: Readonly<Record<string, readonly [letter: string, colour: string]>> = {
  '🟥': ['R', 'red'],
  '🟧': ['O', 'orange'],
  '🟨': ['Y', 'yellow'],
  '🟩': ['G', 'green'],
  '🟦': ['B', 'blue'],
  '🟪': ['P', 'purple'],
  '🟫': ['N', 'brown'],
  '⬛': ['K', 'black'],
  '⬜': ['W', 'white'],
};

const MARK_ADVICE =
  'write a mark after the region of its square, as in A*, or in a second grid of Q, x and dots';

const isEmoji = (label: string): boolean => /^\p{Extended_Pictographic}$/u.test(label);

/** The width that most rows have. */
export function usualWidth(rows: readonly WrittenRow[]): number {
  const widths = rows.map(({ squares }) => squares.length);
  const votes = (width: number): number => widths.filter((other) => other === width).length;
  return widths.reduce((best, width) => (votes(width) > votes(best) ? width : best), widths[0] ?? 0);
}

/** Why some rows are no square of a size that can be played. */
export function shapeFault(rows: readonly WrittenRow[]): string | undefined {
  const size = usualWidth(rows.slice(0, MAX_REGIONS));
  const odd = rows.findIndex(({ squares }) => squares.length !== size);
  const hasMarks = rows.some(({ squares }) => squares.some(({ mark }) => mark));
  const advice = hasMarks ? `; ${MARK_ADVICE}` : '';
  if (odd >= 0) {
    const { line, squares } = rows[odd];
    const place = line === rows[0].line ? '' : `, on line ${line},`;
    return `the board is ragged: row ${odd + 1}${place} has ${counted(squares.length, 'square')}, not ${size}${advice}`;
  }
  const shape = `found ${counted(rows.length, 'row')} of ${counted(size, 'square')}`;
  if (rows.length !== size) return `${shape}, but a board has as many rows as columns${advice}`;
  if (size >= MIN_REGIONS && size <= MAX_REGIONS) return undefined;
  return `${shape}, but a board is from ${MIN_REGIONS}x${MIN_REGIONS} to ${MAX_REGIONS}x${MAX_REGIONS}`;
}

export const boardMarks = (marks: readonly WrittenSquare['mark'][]): BoardMarks => ({
  queens: marks.flatMap((mark, square) => (mark === 'queen' ? square : [])),
  crosses: marks.flatMap((mark, square) => (mark === 'cross' ? square : [])),
});

/** The marks of a grid that holds nothing but queens, crosses and blanks. */
export function marksOfGrid(rows: readonly WrittenRow[]): BoardMarks | undefined {
  const labels = rows.flatMap(({ squares }) => squares.map(({ label }) => label));
  return labels.every((label) => isSign(label) || markOf(label)) ? boardMarks(labels.map(markOf)) : undefined;
}

const SIGN_OF_MARK = { queen: '*', cross: '×' } as const;

/** A row in which every mark is a square of its own, and not a note on the square before it. */
export const withMarksApart = ({ line, squares }: WrittenRow): WrittenRow => ({
  line,
  squares: squares.flatMap(({ label, mark }) =>
    mark ? [{ label }, { label: SIGN_OF_MARK[mark] }] : { label },
  ),
});

export function boardOfRows(written: readonly WrittenRow[], line: number): BoardEntry {
  const size = written.length;
  // Marks follow their squares, unless the rows are only long enough with marks in place of squares.
  const apart = shapeFault(written) && written.map(withMarksApart);
  const rows = apart && !shapeFault(apart) ? apart : written;
  const misshapen = shapeFault(rows);
  if (misshapen) return invalidAt(line, misshapen);
  const squares = uncovered(
    rows.flatMap((row) => row.squares),
    size,
  );
  const names = [...new Set(squares.map(({ label }) => label))].sort(
    (a, b) => a.length - b.length || (a < b ? -1 : 1),
  );
  const fault = labelFault(squares, size) ?? countFault(names, size);
  if (fault) return invalidAt(line, fault);
  const regionOf = squares.map(({ label }) => names.indexOf(label));
  const board = { size, regionOf, ...lettered(names), ...boardMarks(squares.map(({ mark }) => mark)) };
  return { kind: 'board', line, board };
}

/**
 * A mark that stands in place of its square, as in `🟥👑🟦🟦`, covers the square's region. This restores the region
 * where connected regions leave only one choice: that of all the squares beside it, or on a finished board the only
 * one of them without another queen. Any other square stays covered.
 */
function uncovered(squares: readonly WrittenSquare[], size: number): readonly WrittenSquare[] {
  const covered = squares.flatMap(({ label }, square) => (isSign(label) && markOf(label) ? square : []));
  const visible = new Set(squares.map(({ label }) => label).filter((label) => !isSign(label)));
  // Otherwise a whole region may be covered.
  if (covered.length === 0 || visible.size !== size) return squares;
  const isFinished = covered.length === size && covered.every((at) => markOf(squares[at].label) === 'queen');
  const result = [...squares];
  const hasQueen = new Set<string>();
  // Each square that is settled may settle another.
  for (let round = 0; round < (isFinished ? size : 1); round++) {
    for (const square of covered.filter((at) => isSign(result[at].label))) {
      const beside = new Set(besideSquare(square, size).map((next) => squares[next].label));
      const [label, ...others] = [...beside].filter((region) => !hasQueen.has(region));
      if (others.length > 0 || !visible.has(label)) continue;
      result[square] = { label, mark: markOf(squares[square].label) };
      if (isFinished) hasQueen.add(label);
    }
  }
  return result;
}

function labelFault(squares: readonly WrittenSquare[], size: number): string | undefined {
  const at = squares.findIndex(
    ({ label }) => isSign(label) || !(/^([\p{L}\p{N}]|\d\d)$/u.test(label) || isEmoji(label)),
  );
  if (at < 0) return undefined;
  const { label } = squares[at];
  const found = `${markOf(label) ? `the ${markOf(label)}` : `"${label.slice(0, 20)}"`} in row ${Math.floor(at / size) + 1}, column ${(at % size) + 1}`;
  return isSign(label)
    ? `${found} hides the region of its square; ${MARK_ADVICE}`
    : `${found} is no letter, number or coloured square`;
}

function countFault(names: readonly string[], size: number): string | undefined {
  if (names.length === size) return undefined;
  const which = names.length <= 2 * size ? `: ${listed(names)}` : '';
  return `a board of ${size}x${size} needs ${size} regions, but this has ${names.length}${which}`;
}

function lettered(names: readonly string[]): Pick<RegionBoard, 'labels' | 'colours'> {
  if (!names.some(isEmoji)) return { labels: names };
  const taken = new Set(names);
  const claim = (letter: string | undefined): string | undefined =>
    letter === undefined || taken.has(letter) ? undefined : taken.add(letter) && letter;
  const labels = names
    .map((name) => (isEmoji(name) ? claim(COLOURED_SQUARES[name]?.[0]) : name))
    .map((label) => label ?? (claim(REGION_LETTERS.find((letter) => !taken.has(letter))) as string));
  return { labels, colours: names.map((name) => COLOURED_SQUARES[name]?.[1]) };
}
