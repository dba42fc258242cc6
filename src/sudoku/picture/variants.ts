/** Signs that a grid is not a classic Sudoku. They are noticed, so that the user is told, but not read. */
import { range } from '../../runtime/range.ts';
import type { CellReading } from './cells.ts';
import { type Mesh, profilesAcross, quadAt, quarterTurned } from './mesh.ts';
import { type Plane, partWay, quantile, type Vertex } from './plane.ts';

/** One cell alone may hold a smudge or an app's cursor. */
const LEAST_DECORATED = 2;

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

/** Whether many heavy lines lie off the borders of the boxes, while many of those borders are light. */
function hasIrregularRegions(plane: Plane, mesh: Mesh): boolean {
  const segments = [mesh, quarterTurned(mesh)].flatMap((lines) =>
    range(72).map((at) => {
      const [row, column] = [1 + Math.floor(at / 9), at % 9];
      return { onBox: row % 3 === 0, ink: inkOfLine(plane, lines[row][column], lines[row][column + 1]) };
    }),
  );
  const inks = segments.map(({ ink }) => ink);
  const [light, heavy] = [quantile(inks, 0.3), quantile(inks, 0.85)];
  const heavyOff = segments.filter(({ onBox, ink }) => !onBox && ink > 0.4 * light + 0.6 * heavy);
  const lightOn = segments.filter(({ onBox, ink }) => onBox && ink < 0.75 * light + 0.25 * heavy);
  return heavy > 1.8 * light + 10 && heavyOff.length >= 10 && lightOn.length >= 6;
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
  const decorated = cells.filter((cell) => cell.decorated > 0.9);
  return [
    ...(decorated.length >= LEAST_DECORATED ? ['cages, lines or dots'] : []),
    ...(hasIrregularRegions(plane, mesh) ? ['irregular regions'] : []),
    ...shadedHouses(plane, mesh),
  ];
}
