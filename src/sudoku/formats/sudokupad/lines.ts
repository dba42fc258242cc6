/** The lines of a drawing. What stands at the ends of one tells its kind, or else its colour does. */

import { areAlike, bestWords, type Colour, isWhite } from '../colours.ts';
import type { PuzzleDraft } from '../draft.ts';
import {
  type DrawnLine,
  type DrawnShape,
  distance,
  isFilled,
  type PadDrawing,
  shapesInCells,
} from './drawing.ts';
import { LINE_PHRASES } from './phrases.ts';
import type { LineRule, Prose } from './prose.ts';

export function readDiagonals(drawing: PadDrawing, prose: Prose, draft: PuzzleDraft): void {
  const { size, lines } = drawing;
  if (!prose.states('diagonal') && prose.leavesUnread(/diagonal/)) return;
  for (const line of lines) {
    const [top, bottom] = line.points
      .toSorted((a, b) => a[0] - b[0])
      .filter((_, at, all) => at % (all.length - 1) === 0);
    for (const [rule, from] of [
      ['falling-diagonal', 0],
      ['rising-diagonal', size],
    ] as const) {
      const isStraight = line.points.every(
        ([down, across]) => Math.abs(Math.abs(across - from) - down) < 0.1,
      );
      if (
        top &&
        isStraight &&
        distance(top, [0, from]) < 0.2 &&
        distance(bottom, [size, size - from]) < 0.2
      ) {
        draft.rules.add(rule);
        lines.delete(line);
      }
    }
  }
}

/** A thermometer starts at a disc of its own colour, or branches off another thermometer. */
export function readThermos(drawing: PadDrawing, prose: Prose, draft: PuzzleDraft): void {
  const isSlow = prose.states('slowThermo');
  if (
    !isSlow &&
    !prose.states('thermo') &&
    (prose.mentions(/thermo|bulb|round(?:ed)? end/) || prose.lineRules.length > 0)
  )
    return;
  const discs = shapesInCells(drawing, (shape) => shape.isRound && isFilled(shape));
  const thermos: DrawnLine[] = [];
  const bulbs = new Set<DrawnShape>();
  function add(line: DrawnLine, path: readonly number[], start: number): void {
    const arms = [path.slice(0, start + 1).reverse(), path.slice(start)];
    for (const cells of arms) if (cells.length > 1) draft.add(isSlow ? 'slow-thermo' : 'thermo', { cells });
    drawing.lines.delete(line);
    thermos.push(line);
  }

  for (const line of drawing.lines) {
    const { path = [], colour } = line;
    const bulbsAt = (cell: number): DrawnShape[] =>
      discs.get(cell)?.filter(({ fill }) => areAlike(fill, colour)) ?? [];
    const places = [...path.keys()].filter((at) => bulbsAt(path[at]).length > 0);
    const ends = places.filter((at) => at === 0 || at === path.length - 1);
    // Between two bulbs, the drawing does not say where the digits stop rising.
    const starts = ends.length > 0 || prose.states('odd') ? ends : places;
    if (starts.length !== 1) continue;
    add(line, path, starts[0]);
    for (const bulb of bulbsAt(path[starts[0]])) bulbs.add(bulb);
  }
  for (const trunk of thermos) {
    for (const line of drawing.lines) {
      const { path = [], colour, thickness } = line;
      if (colour.code !== trunk.colour.code || thickness !== trunk.thickness) continue;
      const joints = [0, path.length - 1].filter((at) => trunk.path?.includes(path[at]));
      const hasBulb = [path[0], path[path.length - 1]].some((cell) => discs.has(cell));
      if (joints.length > 0 && !hasBulb) add(line, path, joints[0]);
    }
  }
  for (const bulb of bulbs) drawing.shapes.delete(bulb);
}

const isCircle = ({ isRound }: DrawnShape): boolean => isRound;

/** Lines that run from one circle or diamond to another. Returns those shapes, which an arrow may also start from. */
export function readLinesWithEnds(drawing: PadDrawing, prose: Prose, draft: PuzzleDraft): DrawnShape[] {
  const kinds = [
    { type: 'between', isStated: prose.states('between') && !prose.states('doubleArrow'), isEnd: isCircle },
    {
      type: 'double-arrow',
      isStated: prose.states('doubleArrow') && !prose.states('between'),
      isEnd: isCircle,
    },
    {
      type: 'lockout',
      isStated: prose.states('lockout'),
      isEnd: ({ angle }: DrawnShape) => angle % 90 === 45,
    },
  ] as const;
  const used: DrawnShape[] = [];
  for (const { type, isEnd } of kinds.filter(({ isStated }) => isStated)) {
    const ends = shapesInCells(drawing, isEnd);
    for (const line of drawing.lines) {
      const { path = [], colour } = line;
      const isStop = (cell: number): boolean =>
        ends
          .get(cell)
          ?.some(({ border, fill }) => areAlike(border ?? fill, colour) || prose.lineRules.length === 0) ??
        false;
      const stops = [...path.keys()].filter((at) => isStop(path[at]));
      if (stops[0] !== 0 || stops.at(-1) !== path.length - 1) continue;
      for (let at = 1; at < stops.length; at++) {
        const cells = path.slice(stops[at - 1], stops[at] + 1);
        if (cells.length > 2) draft.inColour(colour.code, () => draft.add(type, { cells }));
      }
      drawing.lines.delete(line);
      used.push(...stops.flatMap((at) => ends.get(path[at]) ?? []));
    }
  }
  return used;
}

/** A puzzle without prose is taken to use the usual colours of the commonest lines. */
const usualRules = (): LineRule[] =>
  (['whisper', 'renban', 'palindrome', 'region-sum'] as const).map((type) => ({
    type,
    fields: {},
    colours: LINE_PHRASES.find((phrase) => phrase.type === type)?.usual.split(' ') ?? [],
    usual: [],
  }));

/** The rules that name a colour; else those that name none and usually have it; else the only one that names none. */
function rulesForColour(colour: Colour, rules: readonly LineRule[]): LineRule[] {
  const named = bestWords(
    colour,
    rules.flatMap(({ colours }) => colours),
  );
  const byName = rules.filter(({ colours }) => colours.some((word) => named.includes(word)));
  const unnamed = rules.filter(
    ({ type }) => !rules.some((other) => other.type === type && other.colours.length > 0),
  );
  if (byName.length > 0) return byName;
  if (
    new Set(unnamed.map(({ type }) => type)).size === 1 &&
    new Set(unnamed.map(({ usual }) => usual[0])).size === 1
  )
    return unnamed;
  const usual = bestWords(
    colour,
    unnamed.flatMap((rule) => rule.usual),
  );
  return unnamed.filter((rule) => rule.usual.some((word) => usual.includes(word)));
}

/** One rule of each type. A heading such as "whisper" gives way to a clause with the number in it. */
function distinctRules(rules: readonly LineRule[]): LineRule[] {
  const hasFields = ({ fields }: LineRule): number => Object.keys(fields).length;
  return [
    ...new Map(
      rules.toSorted((a, b) => hasFields(a) - hasFields(b)).map((rule) => [rule.type, rule]),
    ).values(),
  ];
}

export function readColouredLines(drawing: PadDrawing, prose: Prose, draft: PuzzleDraft): void {
  const rules = prose.isEmpty ? usualRules() : prose.lineRules;
  for (const line of drawing.lines) {
    const { path, colour } = line;
    if (!path || isWhite(colour)) continue;
    for (const { type, fields } of distinctRules(rulesForColour(colour, rules))) {
      draft.inColour(colour.code, () => draft.addLine(type, path, fields));
      drawing.lines.delete(line);
    }
  }
}
