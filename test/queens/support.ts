import fc from 'fast-check';
import { noEffort, placementsIn } from '../../src/queens/engines/listing.ts';
import { findPlacements } from '../../src/queens/engines/solve.ts';
import { makeBoard } from '../../src/queens/model/board.ts';
import { Random } from '../../src/runtime/random.ts';

/** Judges a placement without the help of any code under test. */
export function completes(placement, { n, queens = [], blocked = [] }) {
  const distinct = (line) => new Set(Array.from(placement, line)).size === n;
  return (
    placement.length === n &&
    placement.every((column) => Number.isInteger(column) && column >= 0 && column < n) &&
    distinct((column) => column) &&
    distinct((column, row) => row + column) &&
    distinct((column, row) => row - column) &&
    queens.every(([row, column]) => placement[row] === column) &&
    blocked.every(([row, column]) => placement[row] !== column)
  );
}

export function answers(board, query = {}) {
  const placements = [];
  for (const batch of findPlacements(board, query, noEffort())) {
    for (const placement of placementsIn(batch, board.n)) placements.push(Array.from(placement));
  }
  return placements;
}

export const squaresWhere = (n, holds) =>
  Array.from({ length: n * n }, (_, at) => [Math.floor(at / n), at % n]).filter(([row, column]) =>
    holds(row, column),
  );

/** A board with up to `queenCount` random queens, and about `openPerRow` unblocked squares in a row. */
export function randomBoard(n, queenCount, openPerRow, seed) {
  const random = new Random(seed);
  const taken = new Set();
  const queens = [];
  for (let draw = 0; queens.length < queenCount && draw < 1000 * n; draw++) {
    const [row, column] = [random.below(n), random.below(n)];
    const lines = [row, n + column, 3 * n + row - column, 4 * n + row + column];
    if (lines.some((line) => taken.has(line))) continue;
    for (const line of lines) taken.add(line);
    queens.push([row, column]);
  }
  const blocked =
    openPerRow < n ? squaresWhere(n, (row) => !taken.has(row) && random.below(n) >= openPerRow) : [];
  return makeBoard(n, queens, blocked);
}

/** A board that is blocked everywhere but under the queens of some random placements. */
export function plantedBoard(n, count) {
  const placements = Array.from({ length: count }, (_, seed) => answers(makeBoard(n), { seed })[0]);
  const isBare = (row, column) => placements.every((placement) => placement[row] !== column);
  return makeBoard(n, [], squaresWhere(n, isBare));
}

export const smallBoards = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.nat(3), fc.integer({ min: 4, max: 9 }), fc.nat())
  .map((parameters) => randomBoard(...parameters));
