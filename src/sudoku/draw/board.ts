import { gridLines } from '../../draw/partition.ts';
import {
  box,
  CELL,
  centredLabel,
  centreOf,
  cornerOf,
  grownSize,
  INK,
  polyline,
  type Shape,
  type TextStyle,
  towards,
} from '../../draw/shapes.ts';
import { range } from '../../runtime/range.ts';
import type { Mark } from '../constraints/marks.ts';
import type { Layout } from '../model/layout.ts';
import type { Candidates, Grid, Puzzle } from '../model/puzzle.ts';
import { cageOutlines, smallPrint, sumGrowth } from './cages.ts';
import { marksOf, marksShaped } from './legend.ts';
import { bulbs, lineKeys, thickLines, thinLines } from './lines.ts';
import { outsideClues } from './outside.ts';
import { HUES } from './palette.ts';
import { type LayeredHighlights, pencilMarks } from './pencil-marks.ts';
import { borderSymbols, parityShapes, rings } from './symbols.ts';
import { blockAt, regionTags } from './tags.ts';

export interface BoardContent {
  /** Fills the blanks, all of them or some. */
  readonly solution?: Grid;
  /** Pencil marks for the cells that stay empty; by default the puzzle's own. */
  readonly candidates?: Candidates;
  readonly highlights?: LayeredHighlights;
  /** Leaves out the outside clues, for a board that has no room round it. */
  readonly cropped?: boolean;
  /** For a board that is printed small: the size towards which cage sums, letters and outside clues grow. */
  readonly smallestType?: number;
  /** Of the digits that fill the blanks. */
  readonly solutionColour?: string;
  /** In place of the layout's own. */
  readonly marks?: readonly Mark[];
}

export const HIGHLIGHT_SHADE = '#fff3bf';

const CLUE: TextStyle = { size: 27, colour: INK, bold: true, anchor: 'middle' };
const FILLED: TextStyle = { size: 27, colour: '#154a9c', anchor: 'middle' };
const REGION_NAME: TextStyle = { size: 9, colour: INK, anchor: 'end' };

/**
 * A board's shapes, back to front, on a square of `CELL` units a cell with its corner at the origin. Outside clues
 * lie beyond that square, by up to `marginOf(layout)`.
 */
export function boardShapes(puzzle: Puzzle, content: BoardContent = {}): Shape[] {
  const { layout, clues, symbols } = puzzle;
  const { size } = layout;
  const { solution = clues, candidates = puzzle.candidates, highlights, smallestType = 0 } = content;
  const { solutionColour = FILLED.colour } = content;
  const marks = content.marks ?? marksOf(layout, puzzle.colours);
  const shades = cellShades(marks, highlights?.cells ?? []);
  const filled = solution.map((digit, cell) => (clues[cell] === 0 ? digit : 0));
  const hasCages = marksShaped(marks, 'cage').length > 0;
  const digitSize = hasCages || layout.constraints.length > 0 ? 24 : 27;
  // Digits make way for a sum that has grown.
  const drop = marksShaped(marks, 'cage').some(({ text }) => text) ? sumGrowth(smallestType) * 0.9 : 0;
  const square = (cell: number): string => box(cornerOf(cell, size), CELL, CELL);
  const layers = highlights?.layers;
  const shapes = [
    ...[...(layers ? cellShades(marks, []) : shades)].map(([cell, fill]) => ({ path: square(cell), fill })),
    ...(layers ?? []).map(({ cells = [] }, layer) => ({
      path: cells.map(square).join(''),
      fill: HIGHLIGHT_SHADE,
      layer,
    })),
    ...thickLines(marks, size),
    diagonals(marks, size),
    ...thinLines(marks, size),
    ...rings(marks, size),
    ...bulbs(marks, size),
    ...parityShapes(marks, size),
    cageOutlines(marks, size),
    ...smallPrint(marks, size, symbols, shades, smallestType),
    ...gridLines(blockAt(layout), size),
    ...lineKeys(marks, size, smallestType),
    ...borderSymbols(marks, size, symbols, smallestType),
    ...(content.cropped ? [] : outsideClues(marks, size, smallestType)),
    regionNames(layout, smallestType),
    digits(puzzle, clues, { ...CLUE, size: digitSize }, drop),
    digits(puzzle, filled, { ...FILLED, size: digitSize, colour: solutionColour }, drop),
    ...(candidates || highlights
      ? pencilMarks(puzzle, solution, candidates, highlights ?? {}, hasCages)
      : []),
  ];
  return shapes.filter((shape) => ('path' in shape ? shape.path : shape.labels).length > 0);
}

function cellShades(marks: readonly Mark[], highlighted: readonly number[]): Map<number, string> {
  return new Map([
    ...marksShaped(marks, 'shade').flatMap(({ cells, hue }) =>
      cells.map((cell) => [cell, HUES[hue].tint] as const),
    ),
    ...highlighted.map((cell) => [cell, HIGHLIGHT_SHADE] as const),
  ]);
}

function diagonals(marks: readonly Mark[], size: number): Shape {
  const paths = marksShaped(marks, 'diagonal').map(({ cells }) => {
    const [first, last] = [centreOf(cells[0], size), centreOf(cells[size - 1], size)];
    const toCorner = -CELL * Math.SQRT1_2;
    return polyline([towards(first, last, toCorner), towards(last, first, toCorner)]);
  });
  return { path: paths.join(''), stroke: { colour: '#bbbbbb', width: 1.5 } };
}

function regionNames(layout: Layout, smallestType: number): Shape {
  const labels = Array.from(regionTags(layout), ([cell, text]) => {
    const [x, y] = cornerOf(cell, layout.size);
    return { text, x: x + CELL - 4, y: y + CELL - 4 };
  });
  return { labels, style: { ...REGION_NAME, size: grownSize(REGION_NAME.size, smallestType) } };
}

function digits({ layout: { size }, symbols }: Puzzle, grid: Grid, style: TextStyle, drop: number): Shape {
  const cells = range(grid.length).filter((cell) => grid[cell] !== 0);
  return {
    labels: cells.map((cell) => {
      const [x, y] = centreOf(cell, size);
      return centredLabel(symbols[grid[cell] - 1], [x + drop / 2, y + drop], style);
    }),
    style,
  };
}
