/** A region board as shapes, for SVG and PDF. */

import { coordinateLabels, numberedCoordinates } from '../../draw/coordinates.ts';
import { gridLines, type Partition, partition } from '../../draw/partition.ts';
import {
  box,
  CAP_HEIGHT,
  CELL,
  centreOf,
  circle,
  cornerOf,
  INK,
  type Point,
  polygon,
  polyline,
  roundStroke,
  type Shape,
} from '../../draw/shapes.ts';
import type { Figure } from '../../draw/sheet.ts';
import { pieceAround, type RegionBoard } from '../model/board.ts';
import { type BoardView, hexOf, regionColours } from './view.ts';

const CROSS = '#444444';
export const STRESS = '#b00020';
export const LETTER_SIZE = 12;

/** The outline of a crown, from the centre of its square. */
const CROWN: readonly Point[] = [
  [-11, 8],
  [-14, -7],
  [-6, 0],
  [0, -11],
  [6, 0],
  [14, -7],
  [11, 8],
];

interface BoardInk {
  /** The colour of each region, in place of its own. */
  readonly fills?: readonly string[];
  /** 0 for no letters. */
  readonly letterSize?: number;
}

const squaresByRegion = ({ labels, regionOf }: RegionBoard): number[][] =>
  labels.map((_, region) => regionOf.flatMap((own, square) => (own === region ? square : [])));

export const regionPartition = (board: RegionBoard): Partition =>
  partition(
    board.size,
    squaresByRegion(board).map((cells) => ({ cells })),
  );

/** Back to front, on a square of `CELL` units a cell with its corner at the origin. */
export function regionShapes(
  { board, pointed = [], stressed = [] }: BoardView,
  { fills = regionColours(board).map(hexOf), letterSize = LETTER_SIZE }: BoardInk = {},
): Shape[] {
  const { size, queens, crosses } = board;
  const pathOf = (squares: readonly number[], draw: (centre: Point) => string): string =>
    squares.map((square) => draw(centreOf(square, size))).join('');
  const tints = squaresByRegion(board).map((squares, region) => ({
    path: squares.map((square) => box(cornerOf(square, size), CELL, CELL)).join(''),
    fill: fills[region],
  }));
  const marks = [false, true].flatMap((isStressed) => {
    const fits = (square: number): boolean => stressed.includes(square) === isStressed;
    return [
      { path: pathOf(queens.filter(fits), crown), fill: isStressed ? STRESS : INK },
      isStressed
        ? roundStroke(pathOf(crosses.filter(fits), cross(9)), STRESS, 4)
        : roundStroke(pathOf(crosses.filter(fits), cross(4)), CROSS, 1.5),
    ];
  });
  const rings = {
    path: pathOf(pointed, (centre) => circle(centre, 18)),
    fill: '#ffffff',
    stroke: { colour: INK, width: 1 },
  };
  const shapes = [
    ...tints,
    rings,
    ...gridLines(regionPartition(board), size),
    ...marks,
    letters(board, letterSize),
  ];
  return shapes.filter((shape) => ('path' in shape ? shape.path : shape.labels).length > 0);
}

export const regionFigure = (view: BoardView, caption?: string): Figure => ({
  shapes: [
    ...regionShapes(view),
    ...(view.isNumbered ? [coordinateLabels(numberedCoordinates(view.board.size))] : []),
  ],
  extent: view.board.size * CELL,
  caption,
});

function crown([x, y]: Point): string {
  const corners = CROWN.map(([across, down]): Point => [x + across, y + down + 1]);
  const pearls = [1, 3, 5].map((tip) => circle([corners[tip][0], corners[tip][1] - 2.4], 2.4));
  return polygon(corners) + pearls.join('') + box([x - 11, y + 11], 22, 3.5);
}

const cross =
  (arm: number) =>
  ([x, y]: Point): string =>
    polyline([
      [x - arm, y - arm],
      [x + arm, y + arm],
    ]) +
    polyline([
      [x - arm, y + arm],
      [x + arm, y - arm],
    ]);

/** A region need not be connected, so each piece of it has the letter. */
function letters(board: RegionBoard, size: number): Shape {
  const seen = new Set<number>();
  const labels = board.regionOf.flatMap((region, square) => {
    if (size === 0 || seen.has(square)) return [];
    const piece = [...pieceAround(board, square)];
    for (const member of piece) seen.add(member);
    const [x, y] = cornerOf(piece.find((member) => !board.queens.includes(member)) ?? square, board.size);
    return { text: board.labels[region], x: x + 4.5, y: y + 5 + CAP_HEIGHT * size };
  });
  return { labels, style: { size, colour: INK, anchor: 'start' } };
}
