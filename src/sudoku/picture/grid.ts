/** Finds the 9x9 grid of a picture, among its text, its buttons and its other grids. */
import { range } from '../../runtime/range.ts';
import { MAX_SIZE } from '../model/layout.ts';
import {
  fittedMesh,
  grownFrom,
  type Mesh,
  quarterTurned,
  squaredUp,
  strengthAt,
  withEvenBorder,
} from './mesh.ts';
import { type Plane, partWay, type Quad, quadArea, quantile, signedArea, type Vertex } from './plane.ts';
import { findSquares } from './squares.ts';

/** The search starts at a scale where the picture has at most so many values a side. */
const FIRST_SIDE = 820;
/** How many squares are grown at each scale. */
const MOST_SEEDS = 16;
/** A grid may run on into a keypad or a table, but not further than this. */
const MOST_ROWS = 13;
/** By how much a line must stand out, in levels of brightness. Apps draw very faint ones. */
const [FAINT_LINES, HEAVY_LINES] = [1.5, 6];

const quadCentre = (quad: Quad): Vertex => partWay(quad[0], quad[2], 0.5);

const covers = (quad: Quad, point: Vertex): boolean =>
  quad.every((corner, at) => signedArea(corner, quad[(at + 1) % 4], point) >= 0);

function outlineOf(mesh: Mesh): Quad {
  const [top, bottom] = [mesh[0], mesh[mesh.length - 1]];
  return [top[0], top[top.length - 1], bottom[top.length - 1], bottom[0]];
}

export const extentOf = (mesh: Mesh): number => quadArea(outlineOf(mesh));

export const liesIn = (mesh: Mesh, other: Mesh): boolean =>
  covers(outlineOf(other), quadCentre(outlineOf(mesh)));

/** Its numbers of cells, the smaller first. */
export const cellCounts = (mesh: Mesh): number[] =>
  [mesh.length - 1, mesh[0].length - 1].sort((a, b) => a - b);

function holdsNineByNine(mesh: Mesh): boolean {
  const [fewer, more] = cellCounts(mesh);
  return fewer === 9 && more <= MOST_ROWS;
}

/** Best first: large squares with many like them close by. */
function ranked(squares: readonly Quad[]): Quad[] {
  const largest = squares
    .map((quad) => ({ quad, area: quadArea(quad), centre: quadCentre(quad) }))
    .sort((a, b) => b.area - a.area)
    .slice(0, 400);
  const scored = largest.map(({ quad, area, centre }) => {
    const alike = largest.filter(
      (other) =>
        Math.abs(other.area - area) < 0.25 * area &&
        (other.centre[0] - centre[0]) ** 2 + (other.centre[1] - centre[1]) ** 2 < 9 * area,
    );
    return { quad, score: Math.sqrt(alike.length) * area };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ quad }) => quad);
}

/** Where nine rows may start in a taller mesh. Best are those whose lines are all there, and heavy between boxes. */
function likelyTops(plane: Plane, mesh: Mesh): number[] {
  if (mesh.length === 10) return [0];
  const weightOf = (strengths: number[]): number => Math.sqrt(quantile(strengths, 0.25));
  const along = mesh.map((line) => weightOf(range(9).map((at) => strengthAt(plane, line[at], line[at + 1]))));
  const down = mesh
    .slice(1)
    .map((line, row) => weightOf(line.map((end, at) => strengthAt(plane, mesh[row][at], end))));
  const score = (top: number): number =>
    down.slice(top, top + 9).reduce((sum, each) => sum + each, along[top + 3] + along[top + 6]);
  return range(mesh.length - 9).sort((a, b) => score(b) - score(a));
}

/** The nine by nine cells that a mesh may hold, likeliest first. */
export function* nineByNines(plane: Plane, mesh: Mesh): Generator<Mesh> {
  if (!holdsNineByNine(mesh)) return;
  const tall = mesh[0].length === 10 ? mesh : quarterTurned(mesh);
  for (const top of likelyTops(plane, tall).slice(0, 2)) {
    const rough = fittedMesh(plane, tall.slice(top, top + 10));
    yield squaredUp(plane, fittedMesh(plane, withEvenBorder(rough), 6));
  }
}

/** Whether it has the shape of a grid of cells, or of one of boxes. */
function isWhole(mesh: Mesh): boolean {
  const [fewer, more] = cellCounts(mesh);
  return fewer >= 9 || (fewer >= 3 && (fewer === more || more === 4));
}

/** Grows the best squares, and gives the largest mesh first. */
function meshesFrom(squares: readonly Quad[], most: number, grow: (seed: Quad) => Mesh): Mesh[] {
  const meshes: Mesh[] = [];
  let [seed, ...rest] = squares;
  for (; seed && meshes.length < most; [seed, ...rest] = rest) {
    const mesh = grow(seed);
    meshes.push(mesh);
    // A square within a whole grid could only give that grid again, unless this one was of boxes.
    const least = cellCounts(mesh)[0] < 9 ? quadArea(seed) / 3 : 0;
    if (isWhole(mesh))
      rest = rest.filter((quad) => quadArea(quad) < least || !covers(outlineOf(mesh), quadCentre(quad)));
  }
  return meshes.sort((a, b) => extentOf(b) - extentOf(a));
}

/** The meshes of each search in turn. Most pictures need only the first. */
export function* findMeshes(picture: Plane): Generator<{ meshes: Mesh[]; fromBoxes: boolean }> {
  const first = picture.reduced(Math.max(picture.width, picture.height), FIRST_SIDE);
  const searches = [
    [first, FAINT_LINES],
    [first.halved(), HEAVY_LINES],
    [picture === first ? first.halved() : picture, FAINT_LINES],
  ] as const;
  for (const [plane, contrast] of searches) {
    if (Math.min(plane.width, plane.height) < 40) continue;
    const squares = ranked(findSquares(plane, contrast));
    const meshes = meshesFrom(squares, MOST_SEEDS, (seed) => grownFrom(picture, seed, 1, MAX_SIZE + 1));
    yield { meshes: meshes.filter((mesh) => cellCounts(mesh)[0] > 3), fromBoxes: false };

    // Where the lines between cells are faint, broken or missing, only boxes are enclosed.
    const grown = meshesFrom(squares, MOST_SEEDS / 2, (seed) => grownFrom(picture, seed, 3, MOST_ROWS + 1));
    yield { meshes: grown.filter(holdsNineByNine), fromBoxes: true };
  }
}
