/** Signs that a grid is not a classic Sudoku. They are noticed, so that the user is told, but not read. */
import type { Pixels } from '../../picture/pixels.ts';
import { range } from '../../runtime/range.ts';
import { backgroundOf, type CellReading } from './cells.ts';
import { cellSides, type Mesh, profilesAcross, quadAt } from './mesh.ts';
import { distanceBetween, type Plane, partWay, type Quad, quantile, type Vertex } from './plane.ts';

/** A cell or two may hold a smudge, a crease or an app's cursor, but then the network is less than certain. */
const isDecorated = (cells: readonly CellReading[]): boolean =>
  cells.filter(({ decorated }) => decorated > 0.93).length >= 3 ||
  cells.filter(({ decorated }) => decorated > 0.995).length >= 2;

export const MANY_COLOURS = 'cells of many colours';

/** Cells that variants shade to show further houses. */
const SHADED_HOUSES: Record<string, (row: number, column: number) => boolean> = {
  'shaded windows': (row, column) => row % 4 > 0 && column % 4 > 0,
  'shaded diagonals': (row, column) => row === column || row + column === 8,
};

/** How much ink a line has: its width times its contrast. A mere change of shade has none. */
function inkOfLine(plane: Plane, a: Vertex, b: Vertex): number {
  const inks = profilesAcross(plane, a, b, 5).map((profile) => {
    const [dark, light] = [profile[0], profile[profile.length - 1]].sort((x, y) => x - y);
    return profile.reduce((sum, value) => sum + Math.max(0, dark - value, value - light), 0);
  });
  return quantile(inks, 0.5);
}

/** Whether the heavy lines enclose several regions of nine cells that are not boxes. */
function hasIrregularRegions(plane: Plane, mesh: Mesh): boolean {
  const inks = cellSides(mesh).map(([a, b]) => inkOfLine(plane, a, b));
  const heavy = 0.6 * quantile(inks, 0.25) + 0.4 * quantile(inks, 0.8);
  let regions = range(81);
  const join = (a: number, b: number): void => {
    regions = regions.map((region) => (region === regions[a] ? regions[b] : region));
  };
  for (const cell of range(81)) {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    if (row > 0 && inks[cell] < heavy) join(cell, cell - 9);
    if (column > 0 && inks[90 + 9 * column + row] < heavy) join(cell, cell - 1);
  }
  const boxOf = (cell: number): number => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
  const irregular = [...new Set(regions)]
    .map((region) => range(81).filter((cell) => regions[cell] === region))
    .filter((cells) => cells.length === 9 && new Set(cells.map(boxOf)).size > 1);
  return irregular.length >= 3;
}

/** The brightness at a share of the way from each corner to the opposite one. */
const shadesAt = (plane: Plane, quad: Quad, share: number): number[] =>
  quad.map((corner, at) => plane.at(...partWay(corner, quad[(at + 2) % 4], share)));

/** Whether a flat shape fills the cell's middle and leaves its corners, as for an odd or an even digit. */
function holdsShape(plane: Plane, quad: Quad): boolean {
  const middle = [0.33, 0.41, 0.5].flatMap((share) => shadesAt(plane, quad, share));
  const spread = Math.max(...middle) - Math.min(...middle);
  return shadesAt(plane, quad, 0.09).every((corner) => Math.abs(corner - middle[0]) > 12 + 4 * spread);
}

/** Whether four hues each fill several cells. An app's highlights have fewer, and a shadow changes no hue. */
function hasManyColours(pixels: Pixels, quads: readonly Quad[]): boolean {
  const hues = quads.map((quad) => backgroundOf(pixels, quad)).map(([r, g, b]): Vertex => [r - g, b - g]);
  const firsts = hues.map((hue) => hues.findIndex((other) => distanceBetween(hue, other) < 26));
  return range(81).filter((cell) => firsts.filter((first) => first === cell).length >= 5).length >= 4;
}

function shadedHouses(plane: Plane, quads: readonly Quad[]): string[] {
  const shades = quads.map((quad) => quantile(shadesAt(plane, quad, 0.17), 0.5));
  return Object.keys(SHADED_HOUSES).filter((name) => {
    const [inside, outside] = [true, false].map((side) =>
      shades.filter((_, cell) => SHADED_HOUSES[name](Math.floor(cell / 9), cell % 9) === side),
    );
    // An app's highlights may recolour a part of either group.
    const isAbove = (a: number[], b: number[]): boolean => quantile(a, 0.2) > quantile(b, 0.8) + 4;
    return isAbove(inside, outside) || isAbove(outside, inside);
  });
}

/** What the grid seems to have that a classic one has not, in words. */
export function variantSigns(
  pixels: Pixels,
  plane: Plane,
  mesh: Mesh,
  cells: readonly CellReading[],
): string[] {
  const quads = range(81).map((cell) => quadAt(mesh, Math.floor(cell / 9), cell % 9));
  const blanks = quads.filter((_, cell) => cells[cell].digits[0] > 0.5);
  // A cursor may be such a shape, and in some apps every cell is one.
  const shapes = blanks.filter((quad) => holdsShape(plane, quad)).length;
  return [
    ...(isDecorated(cells) ? ['cages, lines or dots'] : []),
    ...(shapes >= 3 && shapes < 0.7 * blanks.length ? ['shaded circles or squares'] : []),
    ...(hasManyColours(pixels, quads) ? [MANY_COLOURS] : []),
    ...(hasIrregularRegions(plane, mesh) ? ['irregular regions'] : []),
    ...shadedHouses(plane, quads),
  ];
}
