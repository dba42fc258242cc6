/** The arrows of a drawing, and the numbers outside its grid. */

import { range } from '../../../runtime/range.ts';
import type { ConstraintType } from '../../constraints/index.ts';
import type { PuzzleDraft } from '../draft.ts';
import { isWholeNumber } from '../values.ts';
import {
  type DrawnLine,
  type DrawnPoint,
  type DrawnShape,
  distance,
  drawnCentreOf,
  isInside,
  isRing,
  type PadDrawing,
} from './drawing.ts';
import type { MarkRule } from './phrases.ts';
import type { Prose } from './prose.ts';

/** The cells under a circle or a pill, in reading order. */
function cellsUnder({ centre, width, height }: DrawnShape, size: number): number[] {
  const covers = ([down, across]: DrawnPoint): boolean =>
    Math.abs(down - centre[0]) < height / 2 - 0.15 && Math.abs(across - centre[1]) < width / 2 - 0.15;
  return range(size * size).filter((cell) => covers(drawnCentreOf(cell, size)));
}

/** An arrow starts at a circle or a pill, or branches off another arrow. */
export function readArrows(drawing: PadDrawing, prose: Prose, draft: PuzzleDraft): void {
  const { size, shapes, arrows } = drawing;
  const areAllLittleKillers = prose.states('littleKiller') && !prose.leavesUnread(/arrow/);
  if (arrows.size === 0 || !(prose.allows('arrow', /arrow/) || areAllLittleKillers)) return;
  const rings = [...shapes]
    .filter((shape) => isRing(shape) && !shape.text && shape.angle % 180 === 0)
    .map((shape) => ({ shape, bulb: cellsUnder(shape, size) }))
    .filter(({ bulb }) => bulb.length > 0 && bulb.length <= 3);
  const found: { bulb: number[]; cells: number[] }[] = [];
  function add(arrow: DrawnLine, bulb: number[], cells: number[]): void {
    draft.add('arrow', { bulb, cells });
    found.push({ bulb, cells });
    arrows.delete(arrow);
  }

  for (const arrow of arrows) {
    const { path = [] } = arrow;
    const starts = rings.filter(({ bulb }) => bulb.includes(path[0]));
    if (starts.length === 0 || starts.some(({ bulb }) => String(bulb) !== String(starts[0].bulb))) continue;
    const [{ bulb }] = starts;
    const cells = path.slice(path.findIndex((cell) => !bulb.includes(cell)));
    if (!bulb.includes(cells[0])) add(arrow, bulb, cells);
    for (const { shape } of starts) shapes.delete(shape);
  }
  for (const arrow of arrows) {
    const { path = [] } = arrow;
    const trunks = found.filter(({ cells }) => cells.includes(path[0]));
    const stems = trunks.map(({ bulb, cells }) => ({ bulb, cells: cells.slice(0, cells.indexOf(path[0])) }));
    if (new Set(stems.map((stem) => JSON.stringify(stem))).size === 1)
      add(arrow, stems[0].bulb, [...stems[0].cells, ...path]);
  }
}

const numbersOutside = ({ shapes, size }: PadDrawing): DrawnShape[] =>
  [...shapes].filter(({ centre, text }) => isWholeNumber(text) && !isInside(centre, size));

/** A little killer is a number outside the grid, and the nearest diagonal arrow that points into it. */
export function readLittleKillers(drawing: PadDrawing, prose: Prose, draft: PuzzleDraft): void {
  const { size, shapes, arrows } = drawing;
  if (!prose.allows('littleKiller', /outside/)) return;
  for (const arrow of arrows) {
    const [tail, tip = tail] = [arrow.points[0], arrow.points.at(-1)];
    if (!tail || isInside(tail, size)) continue;
    const [down, across] = [tip[0] - tail[0], tip[1] - tail[1]];
    if (!(Math.abs(Math.abs(down / across) - 1) < 0.5)) continue;
    const [number] = numbersOutside(drawing)
      .filter(({ centre }) => distance(centre, tail) < 0.9)
      .sort((a, b) => distance(a.centre, tail) - distance(b.centre, tail));
    const step = [Math.sign(down), Math.sign(across)];
    const offLine = ([row, column]: DrawnPoint): number =>
      Math.abs((row - tip[0]) * step[1] - (column - tip[1]) * step[0]);
    const diagonal = range(size * size).filter((cell) => offLine(drawnCentreOf(cell, size)) < 0.45);
    const first = diagonal.at(down > 0 ? 0 : -1);
    if (!number || first === undefined || distance(drawnCentreOf(first, size), tail) > 2) continue;
    const [row, column] = drawnCentreOf(first, size).map((place, axis) => Math.ceil(place) - step[axis]);
    draft.addLittleKiller(row, column, step[0], step[1], Number(number.text));
    shapes.delete(number);
    arrows.delete(arrow);
  }
}

const OUTSIDE_CLUES: readonly (readonly [MarkRule, type: ConstraintType, field: string])[] = [
  ['sandwich', 'sandwich', 'sum'],
  ['xSum', 'x-sum', 'sum'],
  ['skyscraper', 'skyscraper', 'count'],
  ['numberedRoom', 'numbered-room', 'digit'],
];

/** Numbers beside rows and columns look alike, so the prose must give them exactly one meaning. */
export function readOutsideClues(drawing: PadDrawing, prose: Prose, draft: PuzzleDraft): void {
  const stated = OUTSIDE_CLUES.filter(([rule]) => prose.states(rule));
  if (stated.length !== 1) return;
  const [[, type, field]] = stated;
  const isWithin = (place: number): boolean => place >= 1 && place <= drawing.size;
  const isBeside = (place: number): boolean => place === 0 || place === drawing.size + 1;
  for (const number of numbersOutside(drawing)) {
    const [row, column] = number.centre.map((place) => Math.floor(place) + 1);
    if (!(isWithin(row) && isBeside(column)) && !(isBeside(row) && isWithin(column))) continue;
    draft.add(type, { ...draft.sideAt(row, column), [field]: Number(number.text) });
    drawing.shapes.delete(number);
  }
}
