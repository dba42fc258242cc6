/** Set equivalence: any houses hold the same digits as any others, and so do the cells that they do not share. */

import { range } from '../../../runtime/range.ts';
import { allPairs } from '../../constraints/meanings.ts';
import type { Box, Cells } from '../../model/cells.ts';
import { isUnconstrained } from '../../model/layout.ts';
import { digitBit, digitsIn } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';
import { candidatesIn } from '../deductions.ts';
import { type PlayerStep, removing } from '../player/step.ts';
import { type Position, untilFilled } from '../position.ts';

/** Two sets of houses, and the cells of each that the other does not cover. No cell is left over twice. */
export interface Equivalence {
  readonly houses: readonly [readonly number[], readonly number[]];
  readonly sides: readonly [Cells, Cells];
}

/** Above this size there are too many to go through. */
const LARGEST_SIZE = 9;

/** The runs of lines from an edge, and the sets of lines that are their own mirror image. */
function regularLines(size: number): number[][] {
  const runs = range(size - 2).flatMap((more) => [
    range(more + 2),
    range(more + 2).map((at) => size - 2 - more + at),
  ]);
  const mirrored = range(1 << Math.ceil(size / 2)).map((chosen) =>
    range(size).filter((line) => chosen & (1 << Math.min(line, size - 1 - line))),
  );
  return [...runs, ...mirrored].filter(({ length }) => length >= 2 && length <= size - 2);
}

/**
 * Phistomefel's ring, and all its images. Two stacks, less a column each, hold the same digits as the boxes that they
 * have outside two bands, together with a row of each of those bands.
 */
function phistomefelRings(size: number, box: Box): Equivalence['houses'][] {
  const apart = (width: number): Cells[] =>
    allPairs(range(size)).filter(([a, b]) => Math.floor(a / width) !== Math.floor(b / width));
  return apart(box.rows).flatMap((rows) =>
    apart(box.columns).map((columns): Equivalence['houses'] => {
      const bands = rows.map((row) => Math.floor(row / box.rows));
      const stacks = columns.map((column) => Math.floor(column / box.columns));
      const lines = range(size).filter(
        (at) => stacks.includes(Math.floor(at / box.columns)) && !columns.includes(at),
      );
      const boxes = range(size).filter(
        (at) => stacks.includes(at % box.rows) && !bands.includes(Math.floor(at / box.rows)),
      );
      return [lines.map((column) => size + column), [...rows, ...boxes.map((at) => 2 * size + at)]];
    }),
  );
}

const equivalencesByShape = new Map<string, Equivalence[]>();

/** Those that setters build on: regular sets of rows against as many columns, or one more or fewer; and the rings. */
export function equivalencesOf({ size, cellCount, houses, geometry }: BoardTables): Equivalence[] {
  const { box } = geometry.layout;
  const shape = `${size} ${box?.rows}`;
  const known = equivalencesByShape.get(shape);
  if (known || size > LARGEST_SIZE) return known ?? [];
  const lines = regularLines(size);
  const crossings = lines.flatMap((rows) =>
    lines
      .filter((columns) => Math.abs(columns.length - rows.length) <= 1)
      .map((columns): Equivalence['houses'] => [rows, columns.map((column) => size + column)]),
  );
  const found = [...crossings, ...(box ? phistomefelRings(size, box) : [])].map((pair): Equivalence => {
    const times = new Int8Array(cellCount);
    for (const [side, own] of pair.entries())
      for (const house of own) for (const cell of houses[house].cells) times[cell] += 1 - 2 * side;
    const cells = range(cellCount);
    return {
      houses: pair,
      sides: [cells.filter((cell) => times[cell] > 0), cells.filter((cell) => times[cell] < 0)],
    };
  });
  equivalencesByShape.set(shape, found);
  return found;
}

/** What the second side of an equivalence still needs: so many of these digits. */
interface Shortage extends Equivalence {
  readonly digits: number;
  readonly count: number;
}

const shortagesOf = untilFilled(({ board, grid }: Position): Shortage[] => {
  const shortages: Shortage[] = [];
  const surplus = new Int8Array(board.size + 1);
  for (const { houses, sides } of equivalencesOf(board)) {
    surplus.fill(houses[1].length - houses[0].length);
    for (const cell of sides[0]) surplus[grid[cell]]++;
    for (const cell of sides[1]) surplus[grid[cell]]--;
    for (let side = 0; side < 2; side++) {
      let digits = 0;
      let count = 0;
      for (let digit = 1; digit <= board.size; digit++) {
        const needed = side === 0 ? surplus[digit] : -surplus[digit];
        if (needed > 0) digits |= digitBit(digit);
        if (needed > 0) count += needed;
      }
      if (count > 0)
        shortages.push({
          houses: [houses[side], houses[1 - side]],
          sides: [sides[side], sides[1 - side]],
          digits,
          count,
        });
    }
  }
  return shortages;
});

/** The digits that stand more often on one side must come on the other, which may have just enough room for them. */
export function findSetEquivalence(position: Position): PlayerStep[] {
  const { board, candidates } = position;
  if (isUnconstrained(board.geometry.layout)) return [];
  for (const { houses, sides, digits, count } of shortagesOf(position)) {
    const [full, short] = sides;
    let room = 0;
    for (let at = 0; at < short.length && room <= count; at++) if (candidates[short[at]] & digits) room++;
    if (room !== count) continue;
    const places = short.filter((cell) => candidates[cell] & digits);
    const eliminations = [
      ...places.flatMap((cell) => candidatesIn(cell, candidates[cell] & ~digits)),
      ...full.flatMap((cell) => candidatesIn(cell, candidates[cell] & digits)),
    ];
    if (eliminations.length === 0) continue;
    const [one, other] = houses.map((own) => own.map((house) => board.houses[house]));
    return [
      removing('set-equivalence', eliminations, {
        kind: 'set-equivalence',
        houses: [one, other],
        sides,
        digits: digitsIn(digits),
        places,
      }),
    ];
  }
  return [];
}
