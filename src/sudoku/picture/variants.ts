/** Signs that a grid is not a classic Sudoku. They are noticed, so that the user is told, but not read. */
import { range } from '../../runtime/range.ts';
import type { CellReading } from './cells.ts';
import { cellSides, type Mesh, profilesAcross, quadAt } from './mesh.ts';
import { type Plane, partWay, quantile, type Vertex } from './plane.ts';

/** A cell or two may hold a smudge, a crease or an app's cursor. */
const LEAST_DECORATED = 3;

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

function shadedHouses(plane: Plane, mesh: Mesh): string[] {
  const shades = range(81).map((cell) => {
    const quad = quadAt(mesh, Math.floor(cell / 9), cell % 9);
    return quantile(
      quad.map((corner, at) => plane.at(...partWay(corner, quad[(at + 2) % 4], 0.17))),
      0.5,
    );
  });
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
export function variantSigns(plane: Plane, mesh: Mesh, cells: readonly CellReading[]): string[] {
  const decorated = cells.filter((cell) => cell.decorated > 0.93);
  return [
    ...(decorated.length >= LEAST_DECORATED ? ['cages, lines or dots'] : []),
    ...(hasIrregularRegions(plane, mesh) ? ['irregular regions'] : []),
    ...shadedHouses(plane, mesh),
  ];
}
