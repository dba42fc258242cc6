import {
  beside,
  CELL,
  centredLabel,
  circle,
  cornerOf,
  type Point,
  pointText,
  polygon,
  polyline,
  type Shape,
  type TextStyle,
  towards,
} from '../../draw/shapes.ts';
import type { Candidate } from '../logic/step.ts';
import { type Candidates, digitBit, type Grid, listCandidates, type Puzzle } from '../model/puzzle.ts';

/** With a `group`, the digit in any of those cells. */
interface LinkedMark extends Candidate {
  readonly group?: readonly number[];
}

/** An arrow from one candidate to another: solid if `strong`, else dashed. Within a cell there is no room for it. */
interface Link {
  readonly from: LinkedMark;
  readonly to: LinkedMark;
  readonly strong: boolean;
}

/** What a step of a solve points at. */
export interface Highlights {
  readonly cells?: readonly number[];
  readonly pattern?: readonly Candidate[];
  readonly eliminated?: readonly Candidate[];
  readonly placed?: readonly Candidate[];
  readonly links?: readonly Link[];
  /** Parts of the pattern that get a colour each. */
  readonly parts?: readonly (readonly Candidate[])[];
}

export interface LayeredHighlights extends Highlights {
  /** The same cells and marks again, divided so that a page can show one share at a time. */
  readonly layers?: readonly Highlights[];
}

export const DISC_COLOURS = { pattern: '#a5cdf5', eliminated: '#f8b4ae', placed: '#8fdc9b' } as const;
/** Blue, yellow, purple and orange, as the words of a colouring call them. */
export const PART_FILLS: readonly string[] = [DISC_COLOURS.pattern, '#ffe14d', '#d5b3f5', '#ffb266'];
export const GROUP_COLOUR = '#d9cdea';
const STRIKE_COLOUR = '#b3261e';
export const LINK_COLOUR = '#7b3fb3';

/** The candidates of the empty cells, and the highlighted ones in any case. */
export function pencilMarks(
  { layout: { size }, symbols }: Puzzle,
  digits: Grid,
  candidates: Candidates | undefined,
  highlights: LayeredHighlights,
  hasCages: boolean,
): Shape[] {
  // Marks stand in a small grid of their own, clear of any cage's outline and sum.
  const across = Math.ceil(Math.sqrt(size));
  const down = Math.ceil(size / across);
  const [left, top, bottom] = hasCages ? [6.5, 14, 5] : [3, 3, 3];
  const [width, height] = [(CELL - 2 * left) / across, (CELL - top - bottom) / down];
  const radius = Math.min(width, 1.1 * height) / 2;
  const style: TextStyle = {
    size: Math.min((hasCages ? 0.95 : 0.8) * width, 1.15 * height),
    colour: '#333333',
    anchor: 'middle',
  };

  function centreOf({ cell, digit }: Candidate): Point {
    const [x, y] = cornerOf(cell, size);
    const [column, row] = [(digit - 1) % across, Math.floor((digit - 1) / across)];
    return [x + left + (column + 0.5) * width, y + top + (row + 0.5) * height];
  }

  const { pattern = [], eliminated = [], placed = [], links = [], parts = [] } = highlights;
  const shown = candidates?.map((mask, cell) => (digits[cell] ? 0 : mask)) ?? new Uint32Array(digits.length);
  for (const { cell, digit } of [...pattern, ...eliminated, ...placed]) shown[cell] |= digitBit(digit);
  const marks = listCandidates(shown);

  const discs = (chosen: readonly Candidate[], fill: string): Shape => ({
    path: chosen.map((mark) => circle(centreOf(mark), radius)).join(''),
    fill,
  });
  const byLayer = (draw: (own: Highlights) => Shape): Shape[] =>
    highlights.layers?.map((own, layer) => ({ ...draw(own), layer })) ?? [draw(highlights)];
  const groupBands = links
    .flatMap(({ from, to }) => [from, to])
    .flatMap(({ group, digit }) => (group ? polyline(group.map((cell) => centreOf({ cell, digit }))) : []));
  return [
    { path: [...new Set(groupBands)].join(''), stroke: { colour: GROUP_COLOUR, width: radius } },
    ...links
      .filter(({ from, to }) => from.cell !== to.cell)
      .flatMap(({ from, to, strong }) => linkArrow(centreOf(from), centreOf(to), radius, strong)),
    ...byLayer(({ pattern = [] }) => discs(pattern, DISC_COLOURS.pattern)),
    ...parts.map((part, at) => discs(part, PART_FILLS[at % PART_FILLS.length])),
    ...byLayer(({ eliminated = [] }) => discs(eliminated, DISC_COLOURS.eliminated)),
    ...byLayer(({ placed = [] }) => discs(placed, DISC_COLOURS.placed)),
    { labels: marks.map((mark) => centredLabel(symbols[mark.digit - 1], centreOf(mark), style)), style },
    ...byLayer(({ eliminated = [] }) => ({
      path: eliminated.map((mark) => strike(centreOf(mark), radius * 0.7)).join(''),
      stroke: { colour: STRIKE_COLOUR, width: 1 },
    })),
  ];
}

const strike = ([x, y]: Point, reach: number): string =>
  polyline([
    [x - reach, y + reach],
    [x + reach, y - reach],
  ]);

/** Bowed, so that it misses the marks between its ends, and stopping `clearance` short of each end. */
function linkArrow(from: Point, to: Point, clearance: number, strong: boolean): Shape[] {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const halfway = towards(from, to, length / 2);
  const control = beside(halfway, to, CELL / 3);
  const tip = towards(to, control, clearance);
  const neck = towards(tip, control, 5);
  return [
    {
      path: `M${pointText(towards(from, control, clearance))}Q${pointText(control)} ${pointText(neck)}`,
      stroke: { colour: LINK_COLOUR, width: 1.3, dash: strong ? undefined : 3 },
    },
    { path: polygon([tip, beside(neck, tip, 2.6), beside(neck, tip, -2.6)]), fill: LINK_COLOUR },
  ];
}
