import { range } from '../../../runtime/range.ts';
import { type Cells, housesOfKind, rectangle } from '../../model/cells.ts';
import type { ConstraintKind, KindForPlayers, NoFields } from '../kind.ts';
import { NO_REPEATS } from '../meanings.ts';

/** Squares one cell in from the edge and one cell apart: four of them on a 9x9 grid. */
function windows(size: number): Cells[] {
  const side = Math.sqrt(size);
  const starts = range(side - 1).map((at) => 1 + at * (side + 1));
  return starts.flatMap((top) => starts.map((left) => rectangle(size, [top, left], [side, side])));
}

/** The rows of some windows hold each digit once more than those windows do: in the gaps between them. */
function hiddenWindows(size: number): Cells[] {
  const side = Math.sqrt(size);
  const gaps = range(side).map((at) => at * (side + 1));
  const bands = gaps.slice(0, -1).map((gap) => range(side).map((at) => gap + 1 + at));
  const crossing = (rows: number[], columns: number[]): Cells =>
    rows.flatMap((row) => columns.map((column) => row * size + column));
  return [...bands.flatMap((band) => [crossing(band, gaps), crossing(gaps, band)]), crossing(gaps, gaps)];
}

export const windoku: ConstraintKind<NoFields> = {
  name: 'windoku',
  fields: {},
  objection: (_, { size }) =>
    Number.isInteger(Math.sqrt(size)) ? undefined : 'its windows fit only 4x4, 9x9, 16x16 and 25x25 grids',
  houses: (_, { size }) => housesOfKind('window', windows(size)),
  ...NO_REPEATS,
  encode(_, model) {
    for (const cells of hiddenWindows(model.size)) model.allDifferent(cells);
  },
};

export const windokuForPlayers: KindForPlayers<NoFields> = {
  marks: (_, { size }) => windows(size).map((cells) => ({ shape: 'shade', cells, hue: 'grey' })),
  sentence: () => 'each shaded window holds every digit once',
};
