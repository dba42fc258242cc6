/** Finds the patches of a picture that lines enclose and that are about square. Any of them may be a cell. */
import { distanceBetween, type Plane, type Quad, quadArea, signedArea, type Vertex } from './plane.ts';

/** In values of the plane. */
const LEAST_SIDE = 9;
const SURROUNDINGS_RADIUS = 5;

/** The squares between lines that are darker than their surroundings by `contrast`, and between lighter ones. */
export function findSquares(plane: Plane, contrast: number): Quad[] {
  const [near, far] = [plane.blurred(1), plane.blurred(SURROUNDINGS_RADIUS)];
  return [contrast, -contrast].flatMap((signed) => squaresAmong(openValues(near, far, signed), plane));
}

/** 1 for each value that is no part of a line. */
function openValues(near: Float32Array, far: Float32Array, contrast: number): Uint8Array {
  const open = new Uint8Array(near.length);
  for (let at = 0; at < open.length; at++) open[at] = (far[at] - near[at]) / contrast < 1 ? 1 : 0;
  return open;
}

function squaresAmong(open: Uint8Array, { width, scale }: Plane): Quad[] {
  const squares: Quad[] = [];
  for (let start = open.indexOf(1); start >= 0; start = open.indexOf(1, start)) {
    const spans = takePatch(open, width, start);
    const square = spans.length >= LEAST_SIDE ? squareOf(spans, Math.floor(start / width), scale) : undefined;
    if (square) squares.push(square);
  }
  return squares;
}

/** Where a patch starts and ends in one row. Holes, such as a digit makes, do not show. */
type RowSpan = [left: number, right: number];

/** A flood fill, which closes the patch whose first value is `start`. Returns its rows from the top. */
function takePatch(open: Uint8Array, width: number, start: number): RowSpan[] {
  const spans: RowSpan[] = [];
  const top = Math.floor(start / width);
  const pending = [start];
  for (let left = pending.pop(); left !== undefined; left = pending.pop()) {
    if (!open[left]) continue;
    const y = Math.floor(left / width);
    const row = y * width;
    let right = left;
    while (left > row && open[left - 1]) left--;
    while (right < row + width && open[right]) right++;
    open.fill(0, left, right);
    spans[y - top] ??= [width, 0];
    const span = spans[y - top];
    span[0] = Math.min(span[0], left - row);
    span[1] = Math.max(span[1], right - row);
    for (let step = y > 0 ? -width : width; step <= width && row + step < open.length; step += 2 * width) {
      for (let at = left + step; at < right + step; at++) {
        if (open[at] && (at === left + step || !open[at - 1])) pending.push(at);
      }
    }
  }
  return spans;
}

function squareOf(spans: readonly RowSpan[], top: number, scale: number): Quad | undefined {
  const area = spans.reduce((sum, span) => sum + span[1] - span[0], 0);
  if (area < LEAST_SIDE ** 2 || area < 0.35 * spans.length ** 2) return undefined;
  const outline = spans.flatMap((span, y) => span.map((x): Vertex => [x * scale, (top + y + 0.5) * scale]));
  const furthest = (measure: (point: Vertex) => number): Vertex =>
    outline.reduce((best, point) => (measure(point) > measure(best) ? point : best));

  const a = furthest((point) => distanceBetween(point, outline[0]));
  const c = furthest((point) => distanceBetween(point, a));
  const quad: Quad = [
    a,
    furthest((point) => signedArea(a, point, c)),
    c,
    furthest((point) => signedArea(a, c, point)),
  ];
  const sides = quad.map((corner, at) => distanceBetween(corner, quad[(at + 1) % 4]));
  const isLike = (x: number, y: number, ratio: number): boolean => x < y * ratio && y < x * ratio;
  const isSquare =
    isLike(area * scale ** 2, quadArea(quad), 1.25) &&
    isLike(sides[0], sides[2], 1.2) &&
    isLike(sides[1], sides[3], 1.2) &&
    isLike(sides[0], sides[1], 1.6) &&
    quadArea(quad) > 0.8 * sides[0] * sides[1];
  return isSquare ? quad : undefined;
}
