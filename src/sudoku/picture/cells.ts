/** Cuts the cells out of a picture, and has the network read them. */
import { loadNetwork } from '../../kernels/network.ts';
import type { Pixels } from '../../picture/pixels.ts';
import { range } from '../../runtime/range.ts';
import { type Mesh, quadAt, quarterTurned } from './mesh.ts';
import { distanceBetween, type Quad, quantile } from './plane.ts';
import { DIGIT_LAYERS } from './weights.ts';

/** The network sees a cell as so many values a side. */
const SIDE = 32;

/** Marks fainter than this share of the usual digit stay faint: they may show through from the page's other side. */
const FAINT = 0.3;

/** So many digits are tried every way up. */
const WITNESSES = 10;

/** What the network makes of a cell. All are probabilities. */
export interface CellReading {
  /** For each digit; and at 0, for a cell that is empty or has only pencil marks. */
  readonly digits: readonly number[];
  /** That the digit lies on its side or its head. */
  readonly turned: number;
  readonly handwritten: number;
  /** That a variant's cage, line or dot is in the cell. */
  readonly decorated: number;
}

/** The cell made square: its red, its green and its blue. Each value is the mean of several pixels. */
function coloursOf({ width, height, data }: Pixels, [a, b, c, d]: Quad): Float32Array[] {
  const [red, green, blue] = range(3).map(() => new Float32Array(SIDE * SIDE));
  const fine = distanceBetween(a, c) > 3 * SIDE ? 3 : 2;
  const count = SIDE * fine;
  for (let row = 0; row < count; row++) {
    const down = (row + 0.5) / count;
    const left = a[0] + (d[0] - a[0]) * down;
    const top = a[1] + (d[1] - a[1]) * down;
    const dx = (b[0] + (c[0] - b[0]) * down - left) / count;
    const dy = (b[1] + (c[1] - b[1]) * down - top) / count;
    for (let column = 0; column < count; column++) {
      const x = Math.max(0, Math.min(width - 1, left + dx * (column + 0.5))) | 0;
      const y = Math.max(0, Math.min(height - 1, top + dy * (column + 0.5))) | 0;
      const from = 4 * (y * width + x);
      const to = ((row / fine) | 0) * SIDE + ((column / fine) | 0);
      red[to] += data[from] / fine ** 2;
      green[to] += data[from + 1] / fine ** 2;
      blue[to] += data[from + 2] / fine ** 2;
    }
  }
  return [red, green, blue];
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

let network: ReturnType<typeof loadNetwork> | undefined;

function classifyCell(ink: Float32Array): CellReading {
  network ??= loadNetwork(DIGIT_LAYERS, SIDE);
  const odds = Array.from(network(ink), Math.exp);
  const digits = odds.slice(0, 10);
  const total = digits.reduce((sum, each) => sum + each);
  const [turned, handwritten, decorated] = odds.slice(10).map((each) => each / (1 + each));
  return { digits: digits.map((each) => each / total), turned, handwritten, decorated };
}

/** The 81 cells of the mesh as it lies, each scaled from 0 to 1. */
function cutCells(pixels: Pixels, mesh: Mesh): Float32Array[] {
  const inks = range(81).map((cell) =>
    inkOf(coloursOf(pixels, quadAt(mesh, Math.floor(cell / 9), cell % 9))),
  );
  const peaks = inks.map((ink) => levelWithin(ink, 7, 1));
  const floor = Math.max(4, FAINT * quantile(peaks, 0.9));
  inks.forEach((ink, cell) => {
    const peak = Math.max(peaks[cell], floor);
    for (let at = 0; at < ink.length; at++) ink[at] = Math.min(1, ink[at] / peak);
  });
  return inks;
}

/** The four quarter turns of something, starting with itself. */
function turnsOf<Item>(item: Item, turned: (item: Item) => Item): Item[] {
  const turns = [item];
  while (turns.length < 4) turns.push(turned(turns[turns.length - 1]));
  return turns;
}

/** The cells in reading order, and the mesh turned to match: the way up in which its digits look most like digits. */
export function classifyCells(pixels: Pixels, found: Mesh): { mesh: Mesh; cells: CellReading[] } {
  const rightward = (mesh: Mesh): number => mesh[0][9][0] - mesh[0][0][0];
  const [mesh] = turnsOf(found, quarterTurned).sort((a, b) => rightward(b) - rightward(a));
  const inks = cutCells(pixels, mesh);
  const cells = inks.map(classifyCell);

  const isFilled = cells.map(({ digits, turned }) => Math.max(1 - digits[0], turned));
  const witnesses = range(81).filter((cell) => isFilled[cell] > 0.8);
  // A picture is most often upright, which settles the matter for a few sixes and nines.
  const scores = [2, 0, 0, 0];
  for (const cell of witnesses.filter((_, at) => at % Math.ceil(witnesses.length / WITNESSES) === 0)) {
    turnsOf(inks[cell], turnedRight).forEach((ink, turns) => {
      scores[turns] += Math.log(1.02 - (turns ? classifyCell(ink) : cells[cell]).turned);
    });
  }
  const upright = turnsOf(mesh, quarterTurned)[scores.indexOf(Math.max(...scores))];
  return { mesh: upright, cells: upright === mesh ? cells : cutCells(pixels, upright).map(classifyCell) };
}
