/** Grows one cell into the whole grid, a row at a time, following lines that bend with the paper. */
import {
  distanceBetween,
  type Plane,
  partWay,
  type Quad,
  quantile,
  shiftedBy,
  type Vertex,
} from './plane.ts';

/** The points where a grid's lines meet, row by row. Nine by nine cells have ten by ten. */
export type Mesh = readonly (readonly Vertex[])[];

/** Growth stops here, a little past the largest Sudoku. */
const MOST_GRID_LINES = 28;

/** Lines are looked for in steps of a 32nd of a cell, this many each way. */
const REACH = 9;
const STEP = 1 / 32;

/** An edge fainter than this, in levels of brightness, is noise. */
const FAINTEST = 0.8;

export const quadAt = (mesh: Mesh, row: number, column: number, span = 1): Quad => [
  mesh[row][column],
  mesh[row][column + span],
  mesh[row + span][column + span],
  mesh[row + span][column],
];

/** The same points, with the left side now at the top. */
export const quarterTurned = (mesh: Mesh): Mesh =>
  mesh[0].map((_, column) => mesh.map((row) => row[column]).reverse());

/**
 * Brightness across the segment from `a` to `b`, at each step from `-reach` to `reach`, for each third of
 * the segment. A step is to the right of one who walks along it. The ends, where other lines cross, are left out.
 */
export function profilesAcross(picture: Plane, a: Vertex, b: Vertex, reach: number): Float32Array[] {
  const plane = picture.reduced(distanceBetween(a, b), 56);
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  return [0.17, 0.41, 0.65].map((first) => {
    const profile = new Float32Array(2 * reach + 1);
    for (let along = first; along < first + 0.2; along += 0.06) {
      const x = a[0] + dx * along;
      const y = a[1] + dy * along;
      for (let step = -reach; step <= reach; step++) {
        profile[step + reach] += plane.at(x - dy * step * STEP, y + dx * step * STEP) / 4;
      }
    }
    return profile;
  });
}

/**
 * How strongly a line runs beside the segment, at each step from `-reach` to `reach`. Dark lines, light lines and
 * changes of shade all count, but only as far as all thirds agree, which digits and pencil marks seldom do.
 */
function lineStrengths(plane: Plane, a: Vertex, b: Vertex, reach: number): number[] {
  const [p, q, r] = profilesAcross(plane, a, b, reach + 4);
  const rise = (from: number, to: number): number =>
    Math.max(0, Math.min(p[to] - p[from], q[to] - q[from], r[to] - r[from]));
  const strengths: number[] = [];
  for (let at = 4; at < p.length - 4; at++) {
    const dark = Math.min(rise(at, at - 4), rise(at, at + 4));
    const light = Math.min(rise(at - 4, at), rise(at + 4, at));
    const change = rise(at - 2, at + 2) + rise(at + 2, at - 2) + rise(at - 1, at + 1) + rise(at + 1, at - 1);
    strengths.push(dark + light + change / 5);
  }
  return strengths;
}

/** The strength of a line that lies on the segment, or nearly. */
export const strengthAt = (plane: Plane, a: Vertex, b: Vertex): number =>
  Math.max(...lineStrengths(plane, a, b, 4));

/** Moves a chain of points sideways onto the nearest line: Viterbi's best path through its segments' strengths. */
function snapped(plane: Plane, line: readonly Vertex[], reach: number): Vertex[] {
  const segments = line.slice(1).map((end, at) => lineStrengths(plane, line[at], end, reach));
  const usual = Math.max(
    2 * FAINTEST,
    quantile(
      segments.map((strengths) => Math.max(...strengths)),
      0.5,
    ),
  );
  let paths = segments[0].map(() => ({ score: 0, steps: [] as number[] }));
  for (const strengths of segments) {
    const before = paths;
    paths = strengths.map((strength, at) => {
      let [best, score] = [at, Number.NEGATIVE_INFINITY];
      for (let from = Math.max(0, at - 3); from <= Math.min(2 * reach, at + 3); from++) {
        const bent = before[from].score - 0.06 * (from - at) ** 2;
        if (bent > score) [best, score] = [from, bent];
      }
      score += Math.sqrt(strength / usual) - 0.45 * ((at - reach) / REACH) ** 2;
      return { score, steps: [...before[best].steps, at - reach] };
    });
  }
  const { steps } = paths.reduce((best, path) => (path.score > best.score ? path : best));
  return line.map(([x, y], at) => {
    const [first, last] = [Math.max(0, at - 1), Math.min(steps.length, at + 1)];
    const share = ((steps[first] + steps[last - 1]) * STEP) / 2 / (last - first);
    return [x - (line[last][1] - line[first][1]) * share, y + (line[last][0] - line[first][0]) * share];
  });
}

/** The nearest evenly paced parabola, by least squares; for a few points, the nearest straight line. */
function smoothed(line: readonly Vertex[]): Vertex[] {
  const count = line.length;
  const linear = line.map((_, at) => at - (count - 1) / 2);
  const square = linear.map((t) => t * t - (count * count - 1) / 12);
  const dot = (a: number[], b: number[]): number => a.reduce((sum, each, at) => sum + each * b[at], 0);
  // These polynomials are orthogonal, so each can be fitted alone.
  const basis = [line.map(() => 1), linear, ...(count > 4 ? [square] : [])];
  const [xs, ys] = [0, 1].map((axis) => {
    const values = line.map((point) => point[axis]);
    const weights = basis.map((terms) => dot(terms, values) / dot(terms, terms));
    return line.map((_, at) =>
      dot(
        weights,
        basis.map((terms) => terms[at]),
      ),
    );
  });
  return xs.map((x, at) => [x, ys[at]]);
}

const withEachLine = (mesh: Mesh, change: (line: readonly Vertex[]) => Vertex[]): Mesh =>
  quarterTurned(quarterTurned(quarterTurned(quarterTurned(mesh.map(change)).map(change))));

/** The mesh made smooth, which brings stray points back; and then with every line moved onto the picture's. */
export const fittedMesh = (plane: Plane, mesh: Mesh, reach = REACH): Mesh =>
  withEachLine(withEachLine(mesh, smoothed), (line) => snapped(plane, line, reach));

/** The mesh with one more row at the bottom, if the lines between its columns go on through that row. */
function extended(plane: Plane, mesh: Mesh): Mesh | undefined {
  const last = mesh[mesh.length - 1];
  const back = Math.min(3, mesh.length - 1);
  const guess = last.map((point, at) => shiftedBy(point, mesh[mesh.length - 1 - back][at], point, 1 / back));
  if (!guess.some((point, at) => plane.contains(partWay(last[at], point, 0.6)))) return undefined;

  // The outer lines may be the edge of a page or a panel, which goes on past the grid.
  const columns = [...last.keys()].slice(...(last.length > 3 ? [1, -1] : []));
  const continued = columns.filter((at) => {
    const above = mesh.slice(-1 - back).map((row) => row[at]);
    const before = Math.min(...above.slice(1).map((point, row) => strengthAt(plane, above[row], point)));
    return strengthAt(plane, last[at], guess[at]) > Math.max(FAINTEST, 0.2 * Math.min(before, 25));
  });
  if (continued.length < 0.7 * columns.length) return undefined;

  const next = snapped(plane, smoothed(guess), REACH).map(
    (point, at) => snapped(plane, [last[at], point], 3)[1],
  );
  return [...mesh, next];
}

export function grownFrom(plane: Plane, [a, b, c, d]: Quad): Mesh {
  let mesh = fittedMesh(plane, [
    [a, b],
    [d, c],
  ]);
  for (let failures = 0; failures < 4; mesh = quarterTurned(mesh)) {
    const larger: Mesh | undefined = mesh.length < MOST_GRID_LINES ? extended(plane, mesh) : undefined;
    failures = larger ? 0 : failures + 1;
    mesh = larger ?? mesh;
    // A small mesh is a poor guide to the next row, so its errors are mended at once.
    if (larger && mesh.length <= 4) mesh = fittedMesh(plane, mesh, 5);
  }
  return mesh;
}

/** Each cell cut into three by three. */
export function subdivided(mesh: Mesh): Mesh {
  const thirds = (line: readonly Vertex[]): Vertex[] =>
    line.flatMap((point, at) => (at ? [1, 2, 3].map((k) => partWay(line[at - 1], point, k / 3)) : [point]));
  return quarterTurned(mesh.map(thirds)).map(thirds);
}
