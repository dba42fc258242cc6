/** The places where constraints can go, and the room that they take up in the picture. */

import type { Random } from '../../../runtime/random.ts';
import { range } from '../../../runtime/range.ts';
import type { Proposal } from '../../constraints/proposal.ts';
import { blocksOf, type Cells, cellAt, neighbourPairs, type Offset } from '../../model/cells.ts';
import { geometryOf } from '../../model/geometry.ts';
import type { Layout } from '../../model/layout.ts';

export type PlaceShape = Proposal<unknown>['shape'];

/** Every place of a shape; for a line, every cell at which it may start. */
export function placesOf(shape: PlaceShape, layout: Layout): Cells[] {
  const { size } = layout;
  if (shape === 'row-or-column')
    return geometryOf(layout)
      .houses.slice(0, 2 * size)
      .map(({ cells }) => cells);
  if (shape !== 'pair' && shape !== 'inner-pair') return range(size * size).map((cell) => [cell]);
  const blocks = shape === 'inner-pair' ? blocksOf(layout) : [];
  return neighbourPairs(size).filter(([one, other]) =>
    blocks.every(({ cells }) => cells.includes(one) === cells.includes(other)),
  );
}

/**
 * The points that a mark covers, on a grid twice as fine as the cells. Halfway between two cells is a side or a corner,
 * so two lines that cross at a corner share a point, as do a line and a dot that it would run through. A line
 * through a corner also covers the sides that meet there, so that it squeezes past no other.
 */
export function pointsOf(shape: PlaceShape, cells: Cells, size: number): number[] {
  const between = (one: number, other: number): number =>
    (Math.floor(one / size) + Math.floor(other / size)) * 2 * size + (one % size) + (other % size);
  const centres = cells.map((cell) => between(cell, cell));
  const joins = cells.slice(1).flatMap((cell, at) => {
    const point = between(cells[at], cell);
    const isCorner = point % 2 === 1 && Math.floor(point / (2 * size)) % 2 === 1;
    return isCorner ? [point, point - 1, point + 1, point - 2 * size, point + 2 * size] : point;
  });
  if (shape === 'row-or-column') return [];
  return shape === 'line' || shape === 'cell' ? [...centres, ...joins] : joins;
}

/** Clockwise from north, so that the even ones run along a row or column. */
const COMPASS: readonly Offset[] = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];

export const cellsAround = (cell: number, size: number): Cells =>
  COMPASS.flatMap((offset) => cellAt(size, cell, offset) ?? []);

/** In eighths of a full turn, each as often as it should be drawn. None is sharper than a right angle. */
const TURNS = [0, 0, 0, 0, 0, 1, -1, 2, -2];

/** A line from `first` that turns only now and then. It stops short if it would not be `free`. */
export function growLine(
  first: number,
  length: number,
  size: number,
  isFree: (line: Cells) => boolean,
  random: Random,
): Cells {
  const line = [first];
  let heading = random.below(3) === 0 ? random.below(8) : 2 * random.below(4);
  while (line.length < length) {
    const last = line[line.length - 1];
    const next = (turn: number): number | undefined => cellAt(size, last, COMPASS[(heading + turn) & 7]);
    const turn = random.shuffle([...TURNS]).find((turn) => {
      const cell = next(turn);
      return cell !== undefined && isFree([...line, cell]);
    });
    if (turn === undefined) break;
    line.push(next(turn) as number);
    heading += turn;
  }
  return line;
}
