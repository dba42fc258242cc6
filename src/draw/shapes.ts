/** Pictures as data, which SVG and PDF both paint. The y axis points down; colours are `#rrggbb`. */

export type Shape = Path | Text;

export interface Path {
  /** In SVG, `data-layer`, by which a page shows or hides it. */
  readonly layer?: number;
  /** In SVG's path syntax, which PDFKit reads too. */
  readonly path: string;
  readonly fill?: string;
  readonly stroke?: Stroke;
}

interface Stroke {
  readonly colour: string;
  readonly width: number;
  /** The length of a dash, and of the gap after it. */
  readonly dash?: number;
  /** Whether its ends and corners are round. */
  readonly round?: boolean;
}

/** Pieces of text in one style. Each has its baseline at `y`, and its anchor at `x`. */
export interface Text {
  readonly labels: readonly Label[];
  readonly style: TextStyle;
}

interface Label {
  readonly text: string;
  readonly x: number;
  readonly y: number;
}

export interface TextStyle {
  readonly size: number;
  readonly colour: string;
  readonly bold?: boolean;
  readonly anchor: 'start' | 'middle' | 'end';
}

export type Point = readonly [x: number, y: number];

/** The side of a cell. */
export const CELL = 48;

export const INK = '#000000';

/** The height of digits and capitals, as a share of the font size. */
export const CAP_HEIGHT = 0.73;

export const rounded = (length: number): number => Math.round(length * 100) / 100;

export const pointText = ([x, y]: Point): string => `${rounded(x)} ${rounded(y)}`;

export const polyline = (points: readonly Point[]): string => `M${points.map(pointText).join('L')}`;

export const polygon = (points: readonly Point[]): string => `${polyline(points)}Z`;

export const box = (corner: Point, width: number, height: number): string =>
  `M${pointText(corner)}h${rounded(width)}v${rounded(height)}h${rounded(-width)}Z`;

export function circle([x, y]: Point, radius: number): string {
  const halfTurn = `A${pointText([radius, radius])} 0 1 0 `;
  const [west, east] = [pointText([x - radius, y]), pointText([x + radius, y])];
  return `M${west}${halfTurn}${east}${halfTurn}${west}Z`;
}

/** The top left corner of a cell. */
export const cornerOf = (cell: number, size: number): Point => [
  (cell % size) * CELL,
  Math.floor(cell / size) * CELL,
];

export function centreOf(cell: number, size: number): Point {
  const [x, y] = cornerOf(cell, size);
  return [x + CELL / 2, y + CELL / 2];
}

export function middleOf(cells: readonly number[], size: number): Point {
  const mean = (axis: 0 | 1): number =>
    cells.reduce((sum, cell) => sum + centreOf(cell, size)[axis], 0) / cells.length;
  return [mean(0), mean(1)];
}

export function towards([x, y]: Point, [targetX, targetY]: Point, distance: number): Point {
  const share = distance / Math.hypot(targetX - x, targetY - y);
  return [x + (targetX - x) * share, y + (targetY - y) * share];
}

/** The point at `distance` on the left of someone who stands at the first point and faces the second. */
export const beside = ([x, y]: Point, [targetX, targetY]: Point, distance: number): Point =>
  towards([x, y], [x + targetY - y, y - targetX + x], distance);

/** Two barbs of this `length` at the `tip` of an arrow that comes `from` a point. */
export function arrowhead(from: Point, tip: Point, length: number): string {
  const neck = towards(tip, from, 0.75 * length);
  return polyline([beside(neck, tip, 0.66 * length), tip, beside(neck, tip, -0.66 * length)]);
}

export const roundStroke = (path: string, colour: string, width: number): Path => ({
  path,
  stroke: { colour, width, round: true },
});

/** In a board's units. Larger small print would run into the digits. */
const LARGEST_SMALL_PRINT = 15;

/** The size of small print on a board whose type should be no smaller than `smallestType`. */
export const grownSize = (usual: number, smallestType: number): number =>
  Math.max(usual, Math.min(smallestType, LARGEST_SMALL_PRINT));

/** An estimate, which is exact for digits: SVG cannot measure text. */
export function textWidth(text: string, { size, bold }: TextStyle): number {
  const narrowCount = text.match(/[ ,[\]jlt]/g)?.length ?? 0;
  return size * (bold ? 0.75 : 0.64) * (text.length - 0.45 * narrowCount);
}

/** Centres by arithmetic, since viewers disagree about `dominant-baseline`. */
export const centredLabel = (text: string, [x, y]: Point, { size }: TextStyle): Label => ({
  text,
  x,
  y: y + (size * CAP_HEIGHT) / 2,
});
