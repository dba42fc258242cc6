/** The marks that stand in a cell, or between cells. */

import {
  arrowhead,
  box,
  CELL,
  centredLabel,
  centreOf,
  circle,
  grownSize,
  INK,
  middleOf,
  type Point,
  polygon,
  polyline,
  roundStroke,
  type Shape,
  type TextStyle,
  towards,
} from '../../draw/shapes.ts';
import type { Mark } from '../constraints/marks.ts';
import { type MarkOf, marksShaped } from './legend.ts';
import { HUES, PAPER } from './palette.ts';

const RING_RADIUS = 19.5;
const RING_WIDTH = 1.8;
const RING_COLOUR = '#8c8c8c';
const LETTER = 14;
const LARGEST_LETTER = 18;
const EDGE = { colour: INK, width: 1 };

/** Circles, pills and diamonds, which hide the ends of their lines. */
export function rings(marks: readonly Mark[], size: number): Shape[] {
  const pills = marksShaped(marks, 'pill').flatMap(({ cells }) => {
    const path = polyline(cells.map((cell) => centreOf(cell, size)));
    const width = 2 * RING_RADIUS;
    return [roundStroke(path, RING_COLOUR, width + RING_WIDTH), roundStroke(path, PAPER, width - RING_WIDTH)];
  });
  const others = marksShaped(marks, 'circle', 'diamond').map(({ shape, cells, hue }) => ({
    path: [...new Set(cells)]
      .map((cell) =>
        shape === 'circle' ? circle(centreOf(cell, size), RING_RADIUS) : diamond(centreOf(cell, size), 22),
      )
      .join(''),
    fill: PAPER,
    stroke: { colour: hue ? HUES[hue].dark : RING_COLOUR, width: RING_WIDTH },
  }));
  return [...pills, ...others];
}

const diamond = ([x, y]: Point, reach: number): string =>
  polygon([
    [x, y - reach],
    [x + reach, y],
    [x, y + reach],
    [x - reach, y],
  ]);

/** Discs and squares. Their white edge parts them from a line or bulb below. */
export function parityShapes(marks: readonly Mark[], size: number): Shape[] {
  return marksShaped(marks, 'disc', 'square').map(({ shape, cells }) => ({
    path: cells
      .map((cell) => centreOf(cell, size))
      .map(([x, y]) => (shape === 'disc' ? circle([x, y], 16) : box([x - 15.5, y - 15.5], 31, 31)))
      .join(''),
    fill: '#cfcfcf',
    stroke: { colour: PAPER, width: 1.2 },
  }));
}

const centred = (text: string, at: Point, size: number, colour = INK): Shape => {
  const style: TextStyle = { size, colour, bold: true, anchor: 'middle' };
  return { labels: text ? [centredLabel(text, at, style)] : [], style };
};

/** What stands on the lines of the grid: dots, letters, signs and quadruples. */
export function borderSymbols(
  marks: readonly Mark[],
  size: number,
  symbols: string,
  smallestType: number,
): Shape[] {
  const onBorders = marksShaped(marks, 'white-dot', 'black-dot', 'letter', 'chevron').filter(
    (mark) => !('inside' in mark),
  );
  const places = onBorders.map(({ cells }) => String(middleOf(cells, size)));
  return [
    ...marksShaped(marks, 'chevron').flatMap((mark) => innerChevron(mark, size)),
    ...onBorders.flatMap((mark, at) => {
      const [from, to] = mark.cells.map((cell) => centreOf(cell, size));
      // Several on one border stand side by side along it.
      const rank = places.slice(0, at).filter((place) => place === places[at]).length;
      const shift = 14 * (rank - (places.filter((place) => place === places[at]).length - 1) / 2);
      const [x, y] = middleOf(mark.cells, size);
      const centre: Point = from[0] === to[0] ? [x + shift, y] : [x, y + shift];
      const areNeighbours = Math.hypot(from[0] - to[0], from[1] - to[1]) === CELL;
      const link = areNeighbours ? '' : polyline([towards(from, to, 15), towards(to, from, 15)]);
      return [
        roundStroke(link, HUES.grey.dark, 1),
        ...borderSymbol(mark, centre, [to[0] - from[0], to[1] - from[1]], smallestType),
      ];
    }),
    ...marksShaped(marks, 'quadruple').flatMap((mark) => quadrupleShapes(mark, size, symbols, smallestType)),
  ];
}

function borderSymbol(
  mark: MarkOf<'white-dot' | 'black-dot' | 'letter' | 'chevron'>,
  at: Point,
  heading: Point,
  smallestType: number,
): Shape[] {
  if (mark.shape === 'chevron') {
    const tip = towards(at, [at[0] + heading[0], at[1] + heading[1]], 3.5);
    const path = arrowhead(at, tip, 9.5);
    return [{ path: circle(at, 7), fill: PAPER }, roundStroke(path, INK, 2)];
  }
  const { shape, text = '' } = mark;
  const swell = grownSize(10, smallestType) / 10;
  if (shape === 'letter') {
    const growth = Math.max(0, Math.min(smallestType, LARGEST_LETTER) - LETTER);
    const [radius, type] = text.length > 1 ? [9 * swell, 10 * swell] : [7.5 + growth / 2, LETTER + growth];
    return [{ path: circle(at, radius), fill: PAPER }, centred(text, at, type)];
  }
  const [fill, colour] = shape === 'white-dot' ? [PAPER, INK] : [INK, PAPER];
  return [
    { path: circle(at, text ? 7 * swell : 5.5), fill, stroke: EDGE },
    centred(text, at, (text.length > 1 ? 8 : 10) * swell, colour),
  ];
}

/** Just inside a minimum or maximum cell. */
function innerChevron({ cells, inside }: MarkOf<'chevron'>, size: number): Shape[] {
  if (inside === undefined) return [];
  const [from, to] = cells.map((cell) => centreOf(cell, size));
  const tip = towards(from, to, inside === cells[0] ? CELL / 2 - 3 : CELL / 2 + 8.5);
  return [roundStroke(arrowhead(from, tip, 7), '#444444', 1.4)];
}

function quadrupleShapes(
  { cells, digits }: MarkOf<'quadruple'>,
  size: number,
  symbols: string,
  smallestType: number,
): Shape[] {
  const type = grownSize(10, smallestType);
  const [x, y] = middleOf(cells, size);
  const text = digits.map((digit) => symbols[digit - 1]).join(' ');
  const rows = digits.length > 2 ? [text.slice(0, 3), text.slice(4)] : [text];
  return [
    { path: circle([x, y], 1.4 * type), fill: PAPER, stroke: EDGE },
    ...rows.map((row, at) => centred(row, [x, y + type * (at - (rows.length - 1) / 2)], type)),
  ];
}
