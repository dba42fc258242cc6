/** What a SudokuPad puzzle draws, measured in cells from the top left corner of its grid. */

import { InputError } from '../../../runtime/errors.ts';
import type { JsonObject } from '../../../text/records.ts';
import { withCommas } from '../../../text/wording.ts';
import { type Colour, colourOf, isWhite } from '../colours.ts';
import { expected, listOf, objectsOf, textOf } from '../values.ts';

/** The middle of the first cell is `[0.5, 0.5]`. */
export type DrawnPoint = readonly [down: number, across: number];

/** A line or an arrow. */
export interface DrawnLine {
  readonly points: readonly DrawnPoint[];
  /** The cells that it runs through, unless it leaves the grid or follows the borders of cells. */
  readonly path?: readonly number[];
  readonly colour: Colour;
  readonly thickness: number;
}

/** A rectangle, a circle or a pill, perhaps with text in it; or text alone. */
export interface DrawnShape {
  readonly centre: DrawnPoint;
  readonly width: number;
  readonly height: number;
  readonly isRound: boolean;
  readonly angle: number;
  readonly fill?: Colour;
  readonly border?: Colour;
  readonly text: string;
}

/** Readers take out what they understand, and the rest is reported. */
export interface PadDrawing {
  readonly size: number;
  readonly lines: Set<DrawnLine>;
  readonly arrows: Set<DrawnLine>;
  readonly shapes: Set<DrawnShape>;
}

/** Readers compare each mark with many others. A crowded puzzle has a few hundred. */
const MAX_MARKS = 3000;

/** How far from the middle of a cell, or from a border, a mark may be and still be on it. */
const SLACK = 0.12;

const BLACK = { code: '000000', lightness: 0 };

export const distance = (first: DrawnPoint, second: DrawnPoint): number =>
  Math.hypot(first[0] - second[0], first[1] - second[1]);

export const isInside = (position: DrawnPoint, size: number): boolean =>
  position.every((place) => place > 0 && place < size);

export const drawnCentreOf = (cell: number, size: number): DrawnPoint => [
  Math.floor(cell / size) + 0.5,
  (cell % size) + 0.5,
];

/** The cells round a position, in reading order: one at its middle, two at a border and four at a corner. */
export function cellsAtPoint(position: DrawnPoint, size: number): number[] {
  const [rows, columns] = position.map((place) => {
    const border = Math.round(place);
    if (Math.abs(place - border) <= SLACK) return [border - 1, border];
    return Math.abs(place - Math.floor(place) - 0.5) <= SLACK ? [Math.floor(place)] : [];
  });
  if (![...rows, ...columns].every((place) => place >= 0 && place < size)) return [];
  return rows.flatMap((row) => columns.map((column) => row * size + column));
}

/** Way points skip the cells of a straight run. Any other jump joins its two ends alone. */
function pathOf(wayPoints: readonly DrawnPoint[], size: number): number[] | undefined {
  const isOnBorder = (position: DrawnPoint): boolean =>
    position.some((place) => Math.abs(place - Math.round(place)) < 0.015);
  if (!wayPoints.every((point) => isInside(point, size)) || wayPoints.every(isOnBorder)) return undefined;
  // A line may have a point where it crosses from one cell to the next.
  const points = wayPoints.filter(
    (point, at) => at === 0 || at === wayPoints.length - 1 || !isOnBorder(point),
  );
  if (wayPoints.some((point, at) => at > 0 && [point, wayPoints[at - 1]].every(isOnBorder))) return undefined;
  let [row, column] = points[0].map(Math.floor);
  const path = [row * size + column];
  for (const point of points) {
    const [down, across] = [Math.floor(point[0]) - row, Math.floor(point[1]) - column];
    const isStraight = down === 0 || across === 0 || Math.abs(down) === Math.abs(across);
    const steps = isStraight ? Math.max(Math.abs(down), Math.abs(across)) : 1;
    for (let step = 0; step < steps; step++) {
      row += down / steps;
      column += across / steps;
      path.push(row * size + column);
    }
  }
  return path.length > 1 ? path : undefined;
}

export function pointOf(value: unknown, origin: DrawnPoint = [0, 0]): DrawnPoint {
  const [down, across] = listOf(value);
  if (typeof down !== 'number' || typeof across !== 'number') return expected('a row and a column', value);
  return [down - origin[0], across - origin[1]];
}

export const hasColour = ({ fill, border }: DrawnShape): boolean =>
  [fill, border].some((colour) => colour && !isWhite(colour));

/** The shapes without text that lie in the middle of a cell and pass a test, by cell. */
export function shapesInCells(
  { shapes, size }: PadDrawing,
  test: (shape: DrawnShape) => boolean,
): Map<number, DrawnShape[]> {
  const found = new Map<number, DrawnShape[]>();
  for (const shape of shapes) {
    const cells = cellsAtPoint(shape.centre, size);
    const fits = cells.length === 1 && !shape.text && Math.max(shape.width, shape.height) <= 1.05;
    if (fits && test(shape)) found.set(cells[0], [...(found.get(cells[0]) ?? []), shape]);
  }
  return found;
}

export const isFilled = ({ fill }: DrawnShape): boolean => fill !== undefined && !isWhite(fill);

export const isRing = (shape: DrawnShape): boolean => shape.isRound && !isFilled(shape);

/** `origin` is where the grid starts on a canvas that has room for outside clues. */
export function drawingOf(json: JsonObject, size: number, origin: DrawnPoint): PadDrawing {
  const [lines, arrows, underlays, overlays] = [json.lines, json.arrows, json.underlays, json.overlays].map(
    objectsOf,
  );
  const marks = [...lines, ...arrows, ...underlays, ...overlays];
  if (marks.reduce((count, { wayPoints }) => count + 1 + listOf(wayPoints).length / 10, 0) > MAX_MARKS) {
    throw new InputError(`the drawing has over ${withCommas(MAX_MARKS)} marks`);
  }

  function strokeOf({ wayPoints, color, thickness, d: outline }: JsonObject): DrawnLine[] {
    const points = listOf(wayPoints).map((point) => pointOf(point, origin));
    if (points.length < 2 && !outline) return [];
    const path = points.length < 2 ? undefined : pathOf(points, size);
    return [{ points, path, colour: colourOf(color) ?? BLACK, thickness: Number(textOf(thickness)) }];
  }

  const shapeOf = (shape: JsonObject): DrawnShape => ({
    centre: pointOf(shape.center, origin),
    width: Number(textOf(shape.width)),
    height: Number(textOf(shape.height)),
    isRound: Boolean(shape.rounded),
    angle: Number(textOf(shape.angle)),
    fill: colourOf(shape.backgroundColor),
    border: colourOf(shape.borderColor),
    text: textOf(shape.text),
  });

  return {
    size,
    lines: new Set(lines.flatMap(strokeOf)),
    arrows: new Set(arrows.flatMap(strokeOf)),
    shapes: new Set(
      [...underlays, ...overlays].map(shapeOf).filter((shape) => shape.text || hasColour(shape)),
    ),
  };
}
