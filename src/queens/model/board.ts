/** A board for N queens: the queens and blocked squares that it starts with, and which queens attack each other. */

import { InputError } from '../../runtime/errors.ts';

/** A square of the board, counted from 0. */
export type Square = readonly [row: number, column: number];

export const squareName = ([row, column]: Square): string => `(${row}, ${column})`;

/** The column of the queen in each row, counted from 0. */
export type Placement = number[];

/** A problem to solve, as plain data. `makeBoard` checks one, and gives equal problems equal JSON. */
export interface QueensBoard {
  readonly n: number;
  /** Queens already placed, in reading order. No two attack each other. */
  readonly queens: readonly Square[];
  /** Squares where no queen may stand, in reading order. */
  readonly blocked: readonly Square[];
}

export const MAX_QUEENS = 10_000_000;

export function makeBoard(
  n: number,
  queens: readonly Square[] = [],
  blocked: readonly Square[] = [],
): QueensBoard {
  if (!Number.isInteger(n) || n < 1 || n > MAX_QUEENS) {
    const got = typeof n === 'number' ? n : `a value of type ${typeof n}`;
    throw new InputError(`N must be a whole number from 1 to 10,000,000, not ${got}`);
  }
  const board = {
    n,
    queens: tidySquares(n, queens, 'queen'),
    blocked: tidySquares(n, blocked, 'blocked square'),
  };
  if (board.queens.length > 0) refuseClashes(board);
  return board;
}

/** Placed queens and blocked squares break the symmetries of the board, so no shortcut may rely on those. */
export const isConstrained = (board: QueensBoard): boolean => board.queens.length + board.blocked.length > 0;

export const countEmptyRows = (board: QueensBoard): number => board.n - board.queens.length;

/** Throws unless the board's placements fall into classes under rotation and reflection. */
export function refuseFundamental(board: QueensBoard): void {
  if (!isConstrained(board)) return;
  throw new InputError(
    'fundamental placements need an empty board: placed queens and blocked squares break its symmetry',
  );
}

/** A test of whether a square is blocked, in constant time. */
export function blockedTest({ n, blocked }: QueensBoard): (row: number, column: number) => boolean {
  if (blocked.length === 0) return () => false;
  const squares = new Set(blocked.map(([row, column]) => row * n + column));
  return (row, column) => squares.has(row * n + column);
}

const isSquare = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && Number.isInteger(value[0]) && Number.isInteger(value[1]);

/** The squares in reading order, each once. */
function tidySquares(n: number, squares: readonly Square[], noun: string): Square[] {
  if (!Array.isArray(squares)) throw new InputError(`${noun}s must be a list of [row, column] pairs`);
  const numbers = Float64Array.from(squares, (square: Square, index) => {
    if (!isSquare(square)) {
      throw new InputError(`${noun} number ${index + 1} is not a [row, column] pair of whole numbers`);
    }
    if (square.some((coordinate) => coordinate < 0 || coordinate >= n)) {
      throw new InputError(
        `the ${noun} at ${squareName(square)} is off the board: rows and columns run from 0 to ${n - 1}`,
      );
    }
    return square[0] * n + square[1];
  }).sort();
  const distinct = numbers.filter((number, index) => number !== numbers[index - 1]);
  return Array.from(distinct, (number) => [Math.floor(number / n), number % n]);
}

function refuseClashes(board: QueensBoard): void {
  const { n, queens } = board;
  const [attack] = new AttackFinder(n).find(queens.length, (index) => queens[index], 1);
  if (attack) throw new InputError(describeAttack(attack));
  const isBlocked = blockedTest(board);
  const trespasser = queens.find(([row, column]) => isBlocked(row, column));
  if (trespasser) throw new InputError(`the queen at ${squareName(trespasser)} stands on a blocked square`);
}

/** A diagonal runs down to the right, an anti-diagonal down to the left. */
type Line = 'row' | 'column' | 'diagonal' | 'anti-diagonal';

/** Two queens on one line. */
export interface Attack {
  readonly queens: readonly [Square, Square];
  readonly line: Line;
}

const LINES: readonly Line[] = ['row', 'column', 'diagonal', 'anti-diagonal'];

/** The lines through a square, in the order of `LINES`. Each line of the board has a number of its own below 6n. */
export const linesThrough = (n: number, [row, column]: Square): number[] => [
  row,
  n + column,
  3 * n + row - column,
  4 * n + row + column,
];

/** Finds the attacks among queens on an n x n board, at a constant cost for each queen. */
export class AttackFinder {
  /** For each direction and each line of it, 1 + the number of the last queen put there, or 0. */
  private readonly lastOnLine: Int32Array;

  constructor(readonly n: number) {
    this.lastOnLine = new Int32Array(6 * n);
  }

  /** Every attack between neighbours on a line, up to `limit`. All queens must be on the board. */
  find(queenCount: number, queenAt: (index: number) => Square, limit: number): Attack[] {
    const { n, lastOnLine } = this;
    const attacks: Attack[] = [];
    lastOnLine.fill(0);
    for (let index = 0; index < queenCount && attacks.length < limit; index++) {
      const queen = queenAt(index);
      const lines = linesThrough(n, queen);
      for (let direction = 0; direction < lines.length; direction++) {
        const other = lastOnLine[lines[direction]] - 1;
        if (other >= 0) attacks.push({ queens: [queenAt(other), queen], line: LINES[direction] });
        lastOnLine[lines[direction]] = index + 1;
      }
    }
    return attacks.slice(0, limit);
  }
}

export const describeAttack = ({ queens, line }: Attack): string =>
  `the queens at ${queens.map(squareName).join(' and ')} attack each other on the same ${line}`;
