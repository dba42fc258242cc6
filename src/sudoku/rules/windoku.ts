import { range } from '../../runtime/range.ts';
import { type Rule, rectangle } from './rule.ts';

/** Square windows, one cell in from the edge and one cell apart, are houses: four of them on a 9x9 grid. */
export const windoku: Rule = {
  objection: (size) =>
    Number.isInteger(Math.sqrt(size)) ? undefined : 'its windows fit only 4x4, 9x9, 16x16 and 25x25 grids',

  houses(size) {
    const side = Math.sqrt(size);
    const starts = range(side - 1).map((at) => 1 + at * (side + 1));
    return starts
      .flatMap((top) => starts.map((left) => rectangle(size, [top, left], [side, side])))
      .map((cells, index) => ({ kind: 'window', index, cells }));
  },

  /** The rows of some windows hold each digit once more than those windows do: in the gaps between them. */
  impliedHouses(size) {
    const side = Math.sqrt(size);
    const gaps = range(side).map((at) => at * (side + 1));
    const bands = gaps.slice(0, -1).map((gap) => range(side).map((at) => gap + 1 + at));
    const crossing = (rows: number[], columns: number[]): number[] =>
      rows.flatMap((row) => columns.map((column) => row * size + column));
    return [...bands.flatMap((band) => [crossing(band, gaps), crossing(gaps, band)]), crossing(gaps, gaps)];
  },
};
