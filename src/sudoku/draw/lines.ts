/** Thermometers, arrows and the other marks that run from cell to cell. */

import {
  arrowhead,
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
  textWidth,
  towards,
} from '../../draw/shapes.ts';
import type { Mark } from '../constraints/marks.ts';
import { pairsAlong } from '../constraints/meanings.ts';
import type { Cells } from '../model/cells.ts';
import { type MarkOf, marksShaped } from './legend.ts';
import { HUES, PAPER } from './palette.ts';

/** A line that runs along earlier ones is narrower, so that all of them show. */
const WIDTHS = [13, 7, 3.5];
const BULB_RADIUS = 17.5;
const KEY: TextStyle = { size: 9, colour: INK, bold: true, anchor: 'middle' };

const centresOf = (cells: Cells, size: number): Point[] => cells.map((cell) => centreOf(cell, size));

/** The thick lines. Each has a white edge, which shows where one crosses another. */
export function thickLines(marks: readonly Mark[], size: number): Shape[] {
  const thermometers = marksShaped(marks, 'thermometer', 'hollow-thermometer');
  const tubes = thermometers.map(({ cells }) => polyline(centresOf(cells, size)));
  const uses = new Map(thermometers.flatMap(segmentsOf).map((segment) => [segment, 1]));

  const lines = marksShaped(marks, 'line').flatMap((mark) => {
    const segments = segmentsOf(mark);
    const below = Math.max(...segments.map((segment) => uses.get(segment) ?? 0));
    for (const segment of segments) uses.set(segment, below + 1);
    const width = WIDTHS[Math.min(below, WIDTHS.length - 1)];
    const path = (mark.loop ? polygon : polyline)(centresOf(mark.cells, size));
    return [roundStroke(path, PAPER, width + 2), roundStroke(path, HUES[mark.hue].light, width)];
  });
  // Thermometers that branch share their first cells, so they are drawn as one.
  const hollow = tubes.filter((_, at) => thermometers[at].shape === 'hollow-thermometer');
  return [
    roundStroke(tubes.join(''), HUES.grey.light, WIDTHS[0]),
    roundStroke(hollow.join(''), PAPER, 5),
    ...lines,
  ];
}

const segmentsOf = (line: { cells: Cells; loop?: boolean }): string[] =>
  pairsAlong(line).map((pair) => pair.toSorted().join());

export function bulbs(marks: readonly Mark[], size: number): Shape[] {
  const discs = (found: readonly Mark[], radius: number, fill: string): Shape => ({
    path: [...new Set(found.map(({ cells }) => circle(centreOf(cells[0], size), radius)))].join(''),
    fill,
  });
  return [
    discs(marksShaped(marks, 'thermometer', 'hollow-thermometer'), BULB_RADIUS, HUES.grey.light),
    discs(marksShaped(marks, 'hollow-thermometer'), BULB_RADIUS - 4, PAPER),
  ];
}

export function thinLines(marks: readonly Mark[], size: number): Shape[] {
  return marksShaped(marks, 'arrow', 'thin-line').map(({ shape, cells, hue }) => {
    const points = centresOf(
      cells.filter((cell, at) => cell !== cells[at - 1]),
      size,
    );
    const colour = hue ? HUES[hue].dark : '#a0a0a0';
    if (shape === 'thin-line' || points.length < 2) return roundStroke(polyline(points), colour, 2);
    // The head stops short of the centre, clear of the digit and of other arrows that end there.
    const [from, to] = points.slice(-2);
    const tip = towards(to, from, 7);
    return roundStroke(polyline([...points.slice(0, -1), tip]) + arrowhead(from, tip, 9), colour, 2);
  });
}

/** Each line's key, where it passes from one cell to the next and nothing else is printed. */
export function lineKeys(marks: readonly Mark[], size: number, smallestType: number): Shape[] {
  const style = { ...KEY, size: grownSize(KEY.size, smallestType) };
  const between = marksShaped(marks, 'white-dot', 'black-dot', 'letter', 'quadruple', 'chevron');
  const taken = new Set(between.map(({ cells }) => String(middleOf(cells, size))));

  const passes = marksShaped(marks, 'line', 'arrow', 'thin-line', 'thermometer', 'hollow-thermometer')
    .flatMap((line) => pairsAlong(line))
    .map((pair) => String(middleOf(pair, size)));
  const isOnOneLine = (place: Point): boolean =>
    passes.indexOf(String(place)) === passes.lastIndexOf(String(place));

  function placeFor(line: MarkOf<'line' | 'arrow' | 'thin-line'>): Point {
    const places = pairsAlong(line).map((pair) => middleOf(pair, size));
    const half = (places.length - 1) >> 1;
    const free = [...places.slice(half), ...places.slice(0, half)].filter(
      (place) => !taken.has(String(place)),
    );
    const chosen = free.find(isOnOneLine) ?? free[0] ?? [places[half][0] + 11, places[half][1] + 11];
    taken.add(String(chosen));
    return chosen;
  }

  return marksShaped(marks, 'line', 'arrow', 'thin-line').flatMap((line): Shape[] => {
    if (!line.key) return [];
    const [x, y] = placeFor(line);
    const reach = Math.max(0.01, (textWidth(line.key, style) - style.size) / 2 + 1);
    const colour = line.shape === 'line' ? HUES[line.hue].light : PAPER;
    return [
      roundStroke(
        polyline([
          [x - reach, y],
          [x + reach, y],
        ]),
        colour,
        style.size + 4,
      ),
      { labels: [centredLabel(line.key, [x, y], style)], style },
    ];
  });
}
