/** Draws Sudokus as an app or a camera shows them. A scene gives the colour at each point, measured in cells. */
import { createRequire } from 'node:module';
import { openSync } from 'fontkit';
import { Random } from '../../../src/runtime/random.ts';

const GLYPH_SIDE = 64;

/** Whether a point is in a digit of height 1 whose centre is the origin. */
function glyphOf(font, digit) {
  const { path, bbox } = font.glyphForCodePoint(48 + digit);
  const edges = [];
  let start: number[];
  let pen: number[];
  for (const { command, args } of path.commands) {
    if (command === 'moveTo') start = pen = args;
    const points = command === 'closePath' ? start : args;
    const [from, control, to] = [pen, points.slice(0, 2), points.slice(-2)];
    for (const t of [0.25, 0.5, 0.75, 1]) {
      const next = [0, 1].map((k) => (1 - t) ** 2 * from[k] + 2 * t * (1 - t) * control[k] + t * t * to[k]);
      edges.push([...pen, ...next]);
      pen = next;
    }
  }
  const crossings = Array.from({ length: GLYPH_SIDE }, (_, row) => {
    const y = bbox.maxY - ((row + 0.5) / GLYPH_SIDE) * bbox.height;
    return edges
      .filter(([, y0, , y1]) => y0 < y !== y1 < y)
      .map(
        ([x0, y0, x1, y1]) =>
          (x0 + ((x1 - x0) * (y - y0)) / (y1 - y0) - bbox.minX - bbox.width / 2) / bbox.height,
      );
  });
  return (x, y) =>
    Math.abs(y) < 0.5 &&
    crossings[Math.floor((y + 0.5) * GLYPH_SIDE)].reduce((odd, at) => odd !== at < x, false);
}

export function digitsOf(fontName) {
  const font = openSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${fontName}.ttf`));
  return Array.from({ length: 10 }, (_, digit) => glyphOf(font, digit));
}

const SANS = digitsOf('DejaVuSans');

export const LIGHT = {
  paper: [250, 250, 250],
  thin: [190, 195, 205],
  ink: [30, 35, 50],
  highlight: [185, 220, 250],
};
export const DARK = {
  paper: [24, 26, 32],
  thin: [60, 64, 74],
  ink: [205, 210, 220],
  highlight: [40, 70, 130],
};

/** `under(x, y)` may give a colour that lies beneath the digits. `regionOf(row, column)` places the heavy lines. */
export function board(puzzle, options = {}) {
  const { theme = LIGHT, glyphs = SANS, height = 0.55, marks = () => [], under = () => undefined } = options;
  const { regionOf = (row, column) => 3 * Math.floor(row / 3) + Math.floor(column / 3) } = options;
  const size = Math.sqrt(puzzle.length);
  const regionAt = (x, y) =>
    Math.min(x, y) < 0 || Math.max(x, y) >= size ? -1 : regionOf(Math.floor(y), Math.floor(x));
  return (x, y) => {
    const region = regionAt(x - 0.035, y - 0.035);
    if (region !== regionAt(x + 0.035, y + 0.035)) return theme.ink;
    if (region < 0) return theme.paper;
    const [u, v] = [(x % 1) - 0.5, (y % 1) - 0.5];
    if (Math.max(Math.abs(u), Math.abs(v)) > 0.478) return theme.thin;
    const cell = Math.floor(y) * size + Math.floor(x);
    const isMark = (digit) =>
      glyphs[digit](
        (u - 0.3 * (((digit - 1) % 3) - 1)) / 0.2,
        (v - 0.3 * (Math.floor((digit - 1) / 3) - 1)) / 0.2,
      );
    const isInk =
      puzzle[cell] === '.' ? marks(cell).some(isMark) : glyphs[puzzle[cell]](u / height, v / height);
    return isInk ? theme.ink : (under(x, y) ?? theme.paper);
  };
}

/** The scene round a board of `size` cells. `tilt` gives perspective, `bend` curls the page, and `shadow` dims one side. */
export function picture(
  scene,
  { size = 9, side = 400, zoom = 0.9, degrees = 0, tilt = 0, bend = 0, shadow = 0, noise = 0 } = {},
) {
  const random = new Random(1);
  const data = new Uint8ClampedArray(4 * side * side).fill(255);
  const [cos, sin] = [Math.cos, Math.sin].map((f) => f((degrees * Math.PI) / 180) / zoom);
  const colourAt = (column, row) => {
    const [a, b] = [column / side - 0.5, row / side - 0.5];
    const [u, v] = [(a * cos + b * sin) / (1 + tilt * b), (b * cos - a * sin) / (1 + tilt * b)];
    return scene((u + 0.5) * size, (v + 0.5) * size + bend * Math.sin(5 * u));
  };
  for (let at = 0; at < side * side; at++) {
    const [x, y] = [at % side, Math.floor(at / side)];
    const samples = [colourAt(x + 0.17, y + 0.5), colourAt(x + 0.5, y + 0.83), colourAt(x + 0.83, y + 0.17)];
    const grain = random.below(2 * noise + 1) - noise;
    for (let k = 0; k < 3; k++) {
      data[4 * at + k] =
        ((samples[0][k] + samples[1][k] + samples[2][k]) / 3) * (1 - (shadow * x) / side) + grain;
    }
  }
  return { width: side, height: side, data };
}
