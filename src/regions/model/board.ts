/** A board of the coloured-region game: one queen in each row, column and region, and no two touch. */

import { range } from '../../runtime/range.ts';

export const MIN_REGIONS = 4;
export const MAX_REGIONS = 25;

/** What has been written on a board. Squares are numbered in reading order, from 0. */
export interface BoardMarks {
  readonly queens: readonly number[];
  readonly crosses: readonly number[];
}

export interface RegionBoard extends BoardMarks {
  /** The number of rows, of columns and of regions. */
  readonly size: number;
  /** The region of each square. */
  readonly regionOf: readonly number[];
  /** The letter or number of each region. */
  readonly labels: readonly string[];
  /** For a board that came as emoji, the colour of each region that was a coloured square. */
  readonly colours?: readonly (string | undefined)[];
}

export const NO_MARKS: BoardMarks = { queens: [], crosses: [] };

export const hasMarks = ({ queens, crosses }: BoardMarks): boolean => queens.length + crosses.length > 0;

export const REGION_LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** A unit is a row, a column or a region: something that needs exactly one queen. A set of one kind is held as bits. */
export const ROW_UNIT = 0;
export const COLUMN_UNIT = 1;
export const REGION_UNIT = 2;

export type UnitKind = typeof ROW_UNIT | typeof COLUMN_UNIT | typeof REGION_UNIT;

/** In the order in which a player looks at them. */
export const UNIT_KINDS: readonly UnitKind[] = [REGION_UNIT, ROW_UNIT, COLUMN_UNIT];

/** The row, the column and the region of a square, indexed by kind. */
export const unitsOf = ({ size, regionOf }: RegionBoard, square: number): number[] => [
  Math.floor(square / size),
  square % size,
  regionOf[square],
];

export const unitNumbers = (units: number): number[] =>
  range(MAX_REGIONS).filter((unit) => units & (1 << unit));

export const squaresOfUnits = (board: RegionBoard, kind: UnitKind, units: number): number[] =>
  range(board.size ** 2).filter((square) => units & (1 << unitsOf(board, square)[kind]));

/** The squares of a placement, which is the column of the queen in each row. */
export const squaresOfPlacement = (placement: readonly number[]): number[] =>
  placement.map((column, row) => row * placement.length + column);

/** The squares that share a side with one. */
export function besideSquare(square: number, size: number): number[] {
  const beside: number[] = [];
  if (square >= size) beside.push(square - size);
  if (square % size > 0) beside.push(square - 1);
  if (square % size < size - 1) beside.push(square + 1);
  if (square < size * (size - 1)) beside.push(square + size);
  return beside;
}

/** The squares of its region that can be reached from `start`, without stepping on `avoided`. */
export function pieceAround(
  { size, regionOf }: Pick<RegionBoard, 'size' | 'regionOf'>,
  start: number,
  avoided = -1,
): Set<number> {
  const piece = new Set([start]);
  for (const square of piece) {
    for (const next of besideSquare(square, size))
      if (next !== avoided && regionOf[next] === regionOf[start]) piece.add(next);
  }
  return piece;
}

/** Two queens that share a unit of some `kind`, or else touch. */
export interface QueenClash {
  readonly squares: readonly [number, number];
  readonly kind?: UnitKind;
}

export function clashBetween(board: RegionBoard, one: number, other: number): QueenClash | undefined {
  const [own, others] = [unitsOf(board, one), unitsOf(board, other)];
  const kind = ([ROW_UNIT, COLUMN_UNIT, REGION_UNIT] as const).find((each) => own[each] === others[each]);
  const touch =
    Math.abs(own[ROW_UNIT] - others[ROW_UNIT]) === 1 &&
    Math.abs(own[COLUMN_UNIT] - others[COLUMN_UNIT]) === 1;
  return kind !== undefined || touch ? { squares: [one, other], kind } : undefined;
}

export function firstClash(board: RegionBoard): QueenClash | undefined {
  for (const [at, queen] of board.queens.entries()) {
    for (const earlier of board.queens.slice(0, at)) {
      const clash = clashBetween(board, earlier, queen);
      if (clash) return clash;
    }
  }
  return undefined;
}

/** The regions of each row, as text that reads back. They are spaced if any label has two digits. */
export function regionRows({ size, regionOf, labels }: RegionBoard): string[] {
  const gap = labels.some((label) => /\d\d/.test(label)) ? ' ' : '';
  return range(size).map((row) =>
    regionOf
      .slice(row * size, (row + 1) * size)
      .map((region) => labels[region])
      .join(gap),
  );
}

/** `AABB/AABB/CCDD/CCDD`, without marks. */
export const boardLine = (board: RegionBoard): string => regionRows(board).join('/');

/** The same for two boards whose regions differ only in their labels. */
export function partitionKey(regionOf: readonly number[]): string {
  const order = [...new Set(regionOf)];
  return regionOf.map((region) => String.fromCharCode(65 + order.indexOf(region))).join('');
}

/** The same for boards that are turned, reflected or relabelled copies of each other. */
export function boardIdentity({ size, regionOf }: RegionBoard): string {
  const keys = range(8).map((flips) =>
    partitionKey(
      regionOf.map((_, square) => {
        const [row, column] = [Math.floor(square / size), square % size];
        const down = flips & 1 ? size - 1 - row : row;
        const across = flips & 2 ? size - 1 - column : column;
        return regionOf[flips & 4 ? across * size + down : down * size + across];
      }),
    ),
  );
  return keys.sort()[0];
}
