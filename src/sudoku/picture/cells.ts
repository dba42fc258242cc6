/** Cuts the cells out of a picture, and has the network read them. */
import { loadNetwork } from '../../kernels/network.ts';
import type { Pixels } from '../../picture/pixels.ts';
import { range } from '../../runtime/range.ts';
import { type Mesh, quadAt, quarterTurned, turnsOf } from './mesh.ts';
import { distanceBetween, partWay, type Quad, quantile, type Vertex } from './plane.ts';
import { DIGIT_LAYERS } from './weights.ts';

/** The network sees a cell as so many values a side. */
const SIDE = 32;

/** Marks fainter than this share of the usual digit stay faint: they may show through from the page's other side. */
const FAINT = 0.3;

/** Smaller digits are enlarged to this height, or the network would take them for pencil marks. */
const ZOOMED_HEIGHT = 0.44;

/** So many digits are tried every way up. */
const WITNESSES = 10;

/** What the network makes of a cell. All but the height are probabilities. */
export interface CellReading {
  /** For each digit; and at 0, for a cell that is empty or has only pencil marks. */
  readonly digits: readonly number[];
  /** That the digit lies on its side or its head. */
  readonly turned: number;
  readonly handwritten: number;
  /** That a variant's cage, line or dot is in the cell. */
  readonly decorated: number;
  /** Of the digit or the pencil marks, as a share of the cell's. */
  readonly height: number;
}

/** The cell made square: its red, its green and its blue. In a large cell each value is the mean of several samples. */
function coloursOf({ width, height, data }: Pixels, [a, b, c, d]: Quad): Float32Array[] {
  const colours = range(3).map(() => new Float32Array(SIDE * SIDE));
  const fine = distanceBetween(a, b) > 2.5 * SIDE ? 2 : 1;
  const count = SIDE * fine;
  for (let row = 0; row < count; row++) {
    const [start, end] = [partWay(a, d, (row + 0.5) / count), partWay(b, c, (row + 0.5) / count)];
    for (let column = 0; column < count; column++) {
      const along = (column + 0.5) / count;
      const x = Math.max(0, Math.min(width - 1.001, start[0] + (end[0] - start[0]) * along - 0.5));
      const y = Math.max(0, Math.min(height - 1.001, start[1] + (end[1] - start[1]) * along - 0.5));
      const to = ((row / fine) | 0) * SIDE + ((column / fine) | 0);
      // Without interpolation a slanting line is jagged, and passes for the dashes of a cage.
      for (let channel = 0, at = 4 * ((y | 0) * width + (x | 0)); channel < 3; channel++, at++) {
        const below = at + 4 * width;
        const upper = data[at] + (data[at + 4] - data[at]) * (x - (x | 0));
        const lower = data[below] + (data[below + 4] - data[below]) * (x - (x | 0));
        colours[channel][to] += (upper + (lower - upper) * (y - (y | 0))) / (fine * fine);
      }
    }
  }
  return colours;
}

/** The value that a share of a cell's values lie below, leaving out a margin. Sorting them would take too long. */
function levelWithin(values: Float32Array, margin: number, share: number): number {
  const counts = new Uint16Array(4 * 256);
  for (let y = margin; y < SIDE - margin; y++) {
    for (let x = margin; x < SIDE - margin; x++) counts[(4 * values[y * SIDE + x]) | 0]++;
  }
  let level = 0;
  for (let rest = share * (SIDE - 2 * margin) ** 2; rest > counts[level]; level++) rest -= counts[level];
  return level / 4;
}

/** How far each value is from the cell's own background, so that themes and highlights all look alike. */
function inkOf(colours: readonly Float32Array[]): Float32Array {
  const [red, green, blue] = colours;
  const [r, g, b] = colours.map((values) => levelWithin(values, 3, 0.5));
  const ink = new Float32Array(SIDE * SIDE);
  for (let at = 0; at < ink.length; at++) {
    ink[at] = Math.sqrt(0.3 * (red[at] - r) ** 2 + 0.55 * (green[at] - g) ** 2 + 0.15 * (blue[at] - b) ** 2);
  }
  return ink;
}

function turnedRight(ink: Float32Array): Float32Array {
  const turned = new Float32Array(ink.length);
  for (let at = 0; at < ink.length; at++)
    turned[at] = ink[(SIDE - 1 - (at % SIDE)) * SIDE + Math.floor(at / SIDE)];
  return turned;
}

/** The red, green and blue of a cell's background. */
export const backgroundOf = (pixels: Pixels, quad: Quad): number[] =>
  coloursOf(pixels, quad).map((values) => levelWithin(values, 3, 0.5));

let network: ReturnType<typeof loadNetwork> | undefined;

function classifyCell(ink: Float32Array): CellReading {
  network ??= loadNetwork(DIGIT_LAYERS, SIDE);
  const odds = Array.from(network(ink), Math.exp);
  // The network was shown no cell without any ink or lines, and is less sure of one than it should be.
  const isBlank = levelWithin(ink, 7, 1) === 0;
  const digits = odds.slice(0, 10).map((each, digit) => (isBlank && digit > 0 ? 0 : each));
  const total = digits.reduce((sum, each) => sum + each);
  const [turned, handwritten, decorated] = odds.slice(10, 13).map((each) => each / (1 + each));
  return { digits: digits.map((each) => each / total), turned, handwritten, decorated, height: odds[13] };
}

/** The 81 cells of the mesh as it lies, each scaled from 0 to 1. `zoom` above 1 takes only their middles. */
function cutCells(pixels: Pixels, mesh: Mesh, zoom = 1): Float32Array[] {
  const inks = range(81).map((cell) => {
    const quad = quadAt(mesh, Math.floor(cell / 9), cell % 9);
    const inset = (at: number): Vertex => partWay(quad[at], quad[(at + 2) % 4], (1 - 1 / zoom) / 2);
    return inkOf(coloursOf(pixels, [inset(0), inset(1), inset(2), inset(3)]));
  });
  const peaks = inks.map((ink) => levelWithin(ink, 7, 1));
  const floor = Math.max(4, FAINT * quantile(peaks, 0.9));
  inks.forEach((ink, cell) => {
    const peak = Math.max(peaks[cell], floor);
    for (let at = 0; at < ink.length; at++) ink[at] = Math.min(1, ink[at] / peak);
  });
  return inks;
}

/** How many quarter turns make the digits look most upright. */
function turnsToUpright(inks: readonly Float32Array[], cells: readonly CellReading[]): number {
  const filled = range(81).filter((cell) => cells[cell].digits[0] < 0.2 || cells[cell].turned > 0.8);
  // A picture is most often upright, which settles the matter for a few sixes and nines.
  const scores = [2, 0, 0, 0];
  for (const cell of filled.filter((_, at) => at % Math.ceil(filled.length / WITNESSES) === 0)) {
    turnsOf(inks[cell], turnedRight).forEach((ink, turns) => {
      scores[turns] += Math.log(1.02 - (turns ? classifyCell(ink) : cells[cell]).turned);
    });
  }
  return scores.indexOf(Math.max(...scores));
}

/** The height of the grid's digits. Many single pencil marks may pass for digits, but the real ones are taller. */
export const usualHeight = (cells: readonly CellReading[]): number =>
  quantile(
    cells.filter(({ digits }) => digits[0] < 0.9).map(({ height }) => height),
    0.65,
  ) ?? 1;

/** Whether what looks like handwriting is a typeface: a hand never writes a digit twice in just the same way. */
function isScriptFont(inks: readonly Float32Array[], cells: readonly CellReading[]): boolean {
  const written = inks
    .filter((_, cell) => cells[cell].handwritten > 0.5 && cells[cell].digits[0] < 0.5)
    .map((ink) =>
      ink.filter((_, at) => Math.min(at % SIDE, at / SIDE) >= 5 && Math.max(at % SIDE, at / SIDE) < SIDE - 5),
    );
  const dot = (a: Float32Array, b: Float32Array): number =>
    a.reduce((sum, value, at) => sum + value * b[at], 0);
  const norms = written.map((ink) => Math.sqrt(dot(ink, ink)));
  const twins = written.filter((a, i) =>
    written.some((b, j) => i !== j && dot(a, b) > 0.97 * norms[i] * norms[j]),
  );
  return twins.length > written.length / 3;
}

/** The cells in reading order, and the mesh turned to match. */
export function classifyCells(pixels: Pixels, found: Mesh): { mesh: Mesh; cells: CellReading[] } {
  let inks = cutCells(pixels, found);
  let cells = inks.map(classifyCell);
  const mesh = turnsOf(found, quarterTurned)[turnsToUpright(inks, cells)];
  if (mesh !== found) {
    inks = cutCells(pixels, mesh);
    cells = inks.map(classifyCell);
  }
  const zoom = Math.min(1.3, ZOOMED_HEIGHT / usualHeight(cells));
  if (zoom > 1.1) {
    cells = cutCells(pixels, mesh, zoom).map((ink, cell) => ({
      ...classifyCell(ink),
      decorated: cells[cell].decorated,
    }));
  }
  return {
    mesh,
    cells: isScriptFont(inks, cells) ? cells.map((cell) => ({ ...cell, handwritten: 0 })) : cells,
  };
}
