/** Finds the 9x9 grid of a picture, among its text, its buttons and its other grids. */
import { range } from '../../runtime/range.ts';
import { fittedMesh, grownFrom, type Mesh, quarterTurned, strengthAt, subdivided } from './mesh.ts';
import { type Plane, partWay, type Quad, quadArea, quantile, signedArea, type Vertex } from './plane.ts';
import { findSquares } from './squares.ts';

/** The search starts at a scale where the picture has at most so many values a side. */
const FIRST_SIDE = 820;
/** How many squares are grown at each scale. */
const MOST_SEEDS = 14;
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

/** Its numbers of cells, the smaller first. */
const cellCounts = (mesh: Mesh): number[] => [mesh.length - 1, mesh[0].length - 1].sort((a, b) => a - b);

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
    return { quad, score: alike.length * Math.sqrt(area) };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ quad }) => quad);
}

/** The nine rows of a taller mesh whose lines are most like a Sudoku's: all there, and heavy between boxes. */
function bestRows(plane: Plane, mesh: Mesh, step: number): Mesh {
  if (mesh.length === 10) return mesh;
  const weightOf = (segments: readonly (readonly [Vertex, Vertex])[]): number =>
    Math.sqrt(
      quantile(
        segments.map(([a, b]) => strengthAt(plane, a, b)),
        0.25,
      ),
    );
  const along = mesh.map((line) => weightOf(range(9).map((at) => [line[at], line[at + 1]])));
  const down = mesh
    .slice(1)
    .map((line, row) => weightOf([0, 3, 6, 9].map((at) => [mesh[row][at], line[at]])));
  const scores = range(mesh.length - 9).map((top) =>
    top % step
      ? 0
      : along[top + 3] + along[top + 6] + range(9).reduce((sum, row) => sum + down[top + row], 0),
  );
  const top = scores.indexOf(Math.max(...scores));
  return mesh.slice(top, top + 10);
}

/** The nine by nine cells of a mesh, which may have grown into a keypad or a table beside them. */
function nineByNine(plane: Plane, mesh: Mesh): Mesh | undefined {
  const [fewer, more] = cellCounts(mesh);
  // Where the lines between cells are faint or broken, the squares that were found are boxes.
  const isBoxes = fewer === 3 && more <= 5;
  if (!isBoxes && (fewer !== 9 || more > 13)) return undefined;
  const cells = isBoxes ? subdivided(mesh) : mesh;
  const tall = cells[0].length === 10 ? cells : quarterTurned(cells);
  return fittedMesh(plane, fittedMesh(plane, bestRows(plane, tall, isBoxes ? 3 : 1)), 7);
}

/** The meshes that grow from the best squares. A square within a whole grid could only give that grid again. */
function meshesFrom(picture: Plane, squares: readonly Quad[]): Mesh[] {
  const meshes: Mesh[] = [];
  let seeds = ranked(squares);
  while (seeds.length > 0 && meshes.length < MOST_SEEDS) {
    const mesh = grownFrom(picture, seeds[0]);
    meshes.push(mesh);
    const [fewer, more] = cellCounts(mesh);
    const isWhole = fewer >= 9 || (fewer > 3 && fewer === more);
    seeds = seeds.slice(1).filter((seed) => !isWhole || !covers(outlineOf(mesh), quadCentre(seed)));
  }
  return meshes.sort((a, b) => extentOf(b) - extentOf(a));
}

const isOtherSize = (mesh: Mesh): boolean =>
  mesh.length === mesh[0].length && [4, 5, 6, 7, 8, 10, 12, 15, 16, 20, 25].includes(mesh.length - 1);

/** Square grids, of any size, likeliest first. Each further scale is searched only when more are asked for. */
export function* findGrids(picture: Plane): Generator<Mesh> {
  const first = picture.reduced(Math.max(picture.width, picture.height), FIRST_SIDE);
  const searches = [
    [first, FAINT_LINES],
    [first.halved(), HEAVY_LINES],
    [picture === first ? first.halved() : picture, FAINT_LINES],
  ] as const;
  for (const [plane, contrast] of searches) {
    if (Math.min(plane.width, plane.height) < 40) continue;
    const meshes = meshesFrom(picture, findSquares(plane, contrast));
    // Cells are better evidence than boxes.
    for (const mesh of [
      ...meshes.filter((m) => cellCounts(m)[0] > 3),
      ...meshes.filter((m) => cellCounts(m)[0] === 3),
    ]) {
      const grid = isOtherSize(mesh) ? mesh : nineByNine(picture, mesh);
      if (grid) yield grid;
    }
  }
}
