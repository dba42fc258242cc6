/** Grows one cell into the whole grid, a row at a time, following lines that bend with the paper. */
import { range } from '../../runtime/range.ts';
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

/** Lines are looked for in steps of a 32nd of a cell, this many each way. */
const REACH = 9;
const STEP = 1 / 32;

/** How far a line may turn aside within one cell, in cells. */
const VEER = 0.09;

/** An edge fainter than this, in levels of brightness, is noise. */
const FAINTEST = 0.5;

export const quadAt = (mesh: Mesh, row: number, column: number, span = 1): Quad => [
  mesh[row][column],
  mesh[row][column + span],
  mesh[row + span][column + span],
  mesh[row + span][column],
];

/** The same points, with the left side now at the top. */
export const quarterTurned = (mesh: Mesh): Mesh =>
  mesh[0].map((_, column) => mesh.map((row) => row[column]).reverse());

/** The sides of all cells: those along the rows, from the top; and then those down the columns, from the left. */
export const cellSides = (mesh: Mesh): [Vertex, Vertex][] =>
  [...mesh, ...mesh[0].map((_, column) => mesh.map((row) => row[column]))].flatMap((line) =>
    line.slice(1).map((end, at): [Vertex, Vertex] => [line[at], end]),
  );

/** The four quarter turns of something, starting with itself. */
export function turnsOf<Item>(item: Item, turned: (item: Item) => Item): Item[] {
  const turns = [item];
  while (turns.length < 4) turns.push(turned(turns[turns.length - 1]));
  return turns;
}

/**
 * Brightness across the segment from `a` to `b`, at each step from `-reach` to `reach`, for each quarter of
 * the segment. A step is to the right of one who walks along it. The ends, where other lines cross, are left out.
 */
export function profilesAcross(picture: Plane, a: Vertex, b: Vertex, reach: number): Float32Array[] {
  const plane = picture.reduced(distanceBetween(a, b), 56);
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  return [0.12, 0.33, 0.54, 0.75].map((first) => {
    const profile = new Float32Array(2 * reach + 1);
    for (let along = first; along < first + 0.15; along += 0.065) {
      const x = a[0] + dx * along;
      const y = a[1] + dy * along;
      for (let step = -reach; step <= reach; step++) {
        profile[step + reach] += plane.at(x - dy * step * STEP, y + dx * step * STEP) / 3;
      }
    }
    return profile;
  });
}

/**
 * How strongly a line runs beside the segment, at each step from `-reach` to `reach`. Dark lines, light lines and
 * changes of shade all count, but only as far as all quarters agree, which digits and pencil marks seldom do.
 */
function lineStrengths(plane: Plane, a: Vertex, b: Vertex, reach: number): number[] {
  const profiles = profilesAcross(plane, a, b, reach + 4);
  /** The change of brightness between two steps that all quarters show, less half of their disagreement. */
  const rise = (from: number, to: number): number => {
    let least = 255;
    let most = -255;
    for (let part = 0; part < 4; part++) {
      const change = profiles[part][to] - profiles[part][from];
      least = Math.min(least, change);
      most = Math.max(most, change);
    }
    return Math.max(0, least - (most - least) / 2);
  };
  const strengths: number[] = [];
  for (let at = 4; at <= 2 * reach + 4; at++) {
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

/**
 * Moves a chain of points sideways onto the nearest line: Viterbi's best path through its segments' strengths.
 * What is much weaker than `expected` hardly draws it, so that it stays put where an app draws no line.
 */
function snapped(plane: Plane, line: readonly Vertex[], reach: number, expected = 0): Vertex[] {
  const segments = line.slice(1).map((end, at) => lineStrengths(plane, line[at], end, reach));
  const peaks = segments.map((strengths) => Math.max(...strengths));
  const usual = Math.max(2 * FAINTEST, expected, quantile(peaks, 0.5));
  let paths = segments[0].map(() => ({ score: 0, steps: [] as number[] }));
  for (const strengths of segments) {
    const before = paths;
    paths = strengths.map((strength, at) => {
      let [best, score] = [at, Number.NEGATIVE_INFINITY];
      for (let from = Math.max(0, at - 3); from <= Math.min(2 * reach, at + 3); from++) {
        const bent = before[from].score - 0.06 * (from - at) ** 2;
        if (bent > score) [best, score] = [from, bent];
      }
      score += (2 * strength) / (strength + usual) - 0.45 * ((at - reach) / REACH) ** 2;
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

/** The nearest smooth curve, by least squares: a straight line for a few points, and a cubic for many. */
function smoothed(line: readonly Vertex[]): Vertex[] {
  const count = line.length;
  const linear = line.map((_, at) => at - (count - 1) / 2);
  const square = linear.map((t) => t * t - (count * count - 1) / 12);
  const cubic = linear.map((t) => t ** 3 - (t * (3 * count * count - 7)) / 20);
  const dot = (a: number[], b: number[]): number => a.reduce((sum, each, at) => sum + each * b[at], 0);
  // These polynomials are orthogonal, so each can be fitted alone.
  const basis = [line.map(() => 1), linear, square, cubic].slice(0, count > 7 ? 4 : count > 4 ? 3 : 2);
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
export function fittedMesh(plane: Plane, mesh: Mesh, reach = REACH): Mesh {
  const heaviest = Math.max(...mesh.map((line) => strengthAt(plane, line[0], line[1])));
  return withEachLine(withEachLine(mesh, smoothed), (line) => snapped(plane, line, reach, heaviest / 10));
}

/** The outer lines put where the inner ones predict, as the edge of the page or a line of text may have drawn them off. */
export const withEvenBorder = (mesh: Mesh): Mesh =>
  withEachLine(mesh, (line) => {
    const inner = line.slice(1, -1);
    return [
      partWay(inner[1], inner[0], 2),
      ...inner,
      partWay(inner[inner.length - 2], inner[inner.length - 1], 2),
    ];
  });

/**
 * The mesh with its rows from left to right. If most points line up exactly, as in a screenshot, then all are made
 * to, at even steps, however little of the lines shows.
 */
export function squaredUp(plane: Plane, found: Mesh): Mesh {
  const rightward = ([top]: Mesh): number => top[top.length - 1][0] - top[0][0];
  const [mesh] = turnsOf(found, quarterTurned).sort((a, b) => rightward(b) - rightward(a));
  const [xs, ys] = [quarterTurned(mesh), mesh].map((lines, axis) => {
    const places = lines.map((line) =>
      quantile(
        line.map((point) => point[axis]),
        0.5,
      ),
    );
    const step = quantile(
      places.slice(3).map((place, at) => (place - places[at]) / 3),
      0.5,
    );
    const start = quantile(
      places.map((place, at) => place - at * step),
      0.5,
    );
    const errors = lines.flatMap((line, at) => line.map((point) => Math.abs(point[axis] - places[at])));
    return quantile(errors, 0.6) < STEP * Math.abs(step)
      ? places.map((_, at) => start + at * step)
      : undefined;
  });
  if (!xs || !ys) return mesh;
  const square: Mesh = ys.map((y) => xs.map((x) => [x, y]));
  // A photo may be straight but for one corner, where the square mesh would leave the lines.
  const [bent, straight] = [mesh, square].map((each) =>
    cellSides(each).map(([a, b]) => strengthAt(plane, a, b)),
  );
  const strong = quantile(bent, 0.9) / 3;
  return bent.filter((strength, at) => strength > strong && straight[at] < strength / 3).length > 2
    ? mesh
    : square;
}

/** On a curled page the lines veer together, so the next row is tried a little to each side as well. */
function bestVeer(
  plane: Plane,
  last: readonly Vertex[],
  ahead: readonly Vertex[],
): { guess: Vertex[]; strengths: number[] } {
  const trials = [0, -VEER, VEER].map((veer) => {
    const guess = ahead.map((point) =>
      shiftedBy(point, last[0], last[last.length - 1], veer / (last.length - 1)),
    );
    const strengths = last.map((point, at) => strengthAt(plane, point, guess[at]));
    return {
      guess,
      strengths,
      score: strengths.reduce((sum, each) => sum + Math.sqrt(each), 0) * (veer ? 0.85 : 1),
    };
  });
  return trials.reduce((best, trial) => (trial.score > best.score ? trial : best));
}

/** The mesh with one more row at the bottom, if the lines between its columns go on through that row. */
function extended(plane: Plane, mesh: Mesh): Mesh | undefined {
  const last = mesh[mesh.length - 1];
  const back = Math.min(3, mesh.length - 1);
  const ahead = last.map((point, at) => shiftedBy(point, mesh[mesh.length - 1 - back][at], point, 1 / back));
  if (!ahead.some((point, at) => plane.contains(partWay(last[at], point, 0.6)))) return undefined;

  const above = mesh.slice(-1 - back);
  const before = last.map((_, at) =>
    Math.min(...range(back).map((row) => strengthAt(plane, above[row][at], above[row + 1][at]))),
  );
  const { guess, strengths } = bestVeer(plane, last, ahead);
  const drawn = range(last.length).filter((at) => before[at] > Math.max(FAINTEST, Math.max(...before) / 20));
  // The outer lines may be the edge of a page or a panel, which goes on past the grid.
  const inner = drawn.filter((at) => at > 0 && at < last.length - 1);
  const lines = inner.length > 1 ? inner : drawn;
  const continued = lines.filter((at) => strengths[at] > Math.max(FAINTEST, Math.min(before[at], 25) / 5));
  if (continued.length < Math.max(2, 0.7 * lines.length)) return undefined;

  const next = snapped(plane, smoothed(guess), REACH, quantile(strengths, 0.6));
  return [...mesh, next.map((point, at) => snapped(plane, [last[at], point], 3, strengths[at])[1])];
}

/** Grows a square, taken as `parts` by `parts` cells, until its lines end or it has `most` cells a side. */
export function grownFrom(plane: Plane, [a, b, c, d]: Quad, parts: number, most: number): Mesh {
  const shares = range(parts + 1).map((at) => at / parts);
  const seed = shares.map((down) =>
    shares.map((along) => partWay(partWay(a, d, down), partWay(b, c, down), along)),
  );
  let mesh = fittedMesh(plane, seed);
  for (let failures = 0; failures < 4; mesh = quarterTurned(mesh)) {
    const larger: Mesh | undefined = mesh.length <= most ? extended(plane, mesh) : undefined;
    failures = larger ? 0 : failures + 1;
    mesh = larger ?? mesh;
    // A small mesh is a poor guide to the next row, so its errors are mended at once.
    if (larger && mesh.length <= 4) mesh = fittedMesh(plane, mesh, 3);
  }
  return mesh;
}
