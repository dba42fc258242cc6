import { range } from '../../../runtime/range.ts';
import { ruleSentences } from '../../../sudoku/constraints/describe.ts';
import { geometryOf } from '../../../sudoku/geometry.ts';
import type { Layout } from '../../../sudoku/layout.ts';
import type { Candidates, Grid, Puzzle } from '../../../sudoku/puzzle.ts';
import { blockAt, cageAt } from '../partition.ts';
import { cageTags, regionTags, tagCaptions } from '../tags.ts';
import { outlines } from './outline.ts';
import { type Highlights, pencilMarks } from './pencil-marks.ts';
import {
  box,
  CELL,
  centredLabel,
  cornerOf,
  type Point,
  rounded,
  type Shape,
  type TextStyle,
} from './shapes.ts';

export interface BoardContent {
  /** Fills the blanks, all of them or some. */
  readonly solution?: Grid;
  /** Pencil marks for the cells that stay empty; by default the puzzle's own. */
  readonly candidates?: Candidates;
  readonly highlights?: Highlights;
}

const PAPER = '#ffffff';
const INK = '#000000';
/** At low resolution every line is one pixel wide, and only its shade tells a cell's from a box's. */
const CELL_LINE = '#707070';
const WINDOW_SHADE = '#e4e4e4';
const HIGHLIGHT_SHADE = '#fff3bf';

const CLUE: TextStyle = { size: 27, colour: INK, bold: true, anchor: 'middle' };
const FILLED: TextStyle = { size: 27, colour: '#154a9c', anchor: 'middle' };
const SUM: TextStyle = { size: 12, colour: INK, anchor: 'start' };
const REGION_NAME: TextStyle = { size: 9, colour: INK, anchor: 'end' };

/** A board's shapes, back to front, on a square of `CELL` units a cell with its corner at the origin. */
export function boardShapes(puzzle: Puzzle, content: BoardContent = {}): Shape[] {
  const { layout, clues } = puzzle;
  const { solution = clues, candidates = puzzle.candidates, highlights } = content;
  const shades = cellShades(layout, highlights?.cells ?? []);
  const filled = solution.map((digit, cell) => (clues[cell] === 0 ? digit : 0));
  const shapes = [
    ...[...shades].map(([cell, fill]) => ({ path: box(cornerOf(cell, layout.size), CELL, CELL), fill })),
    diagonals(layout),
    ...cages(layout, shades),
    ...gridLines(layout),
    regionNames(layout),
    digits(puzzle, clues, CLUE),
    digits(puzzle, filled, FILLED),
    ...(candidates || highlights ? pencilMarks(puzzle, solution, candidates, highlights ?? {}) : []),
  ];
  return shapes.filter((shape) => ('path' in shape ? shape.path : shape.labels).length > 0);
}

/** A sentence for each rule that the board alone does not make plain. */
export const ruleCaptions = (layout: Layout): string[] => [
  ...ruleSentences({
    ...layout,
    cages: [],
    rules: layout.rules.filter((rule) => !['diagonal', 'windoku'].includes(rule)),
  }),
  ...tagCaptions(layout),
];

function cellShades(layout: Layout, highlighted: readonly number[]): Map<number, string> {
  const windows = geometryOf(layout).houses.filter(({ kind }) => kind === 'window');
  return new Map([
    ...windows.flatMap(({ cells }) => cells.map((cell) => [cell, WINDOW_SHADE] as const)),
    ...highlighted.map((cell) => [cell, HIGHLIGHT_SHADE] as const),
  ]);
}

function diagonals({ size, rules }: Layout): Shape {
  const side = size * CELL;
  const path = rules.includes('diagonal') ? `M0 0L${side} ${side}M${side} 0L0 ${side}` : '';
  return { path, stroke: { colour: '#bbbbbb', width: 1.5 } };
}

function gridLines(layout: Layout): Shape[] {
  const side = layout.size * CELL;
  const lines = range(layout.size - 1).map(
    (at) => `M${(at + 1) * CELL} 0v${side}M0 ${(at + 1) * CELL}h${side}`,
  );
  // A larger grid is shown at a smaller scale, where its boxes must still stand out.
  const heavy = rounded(1.45 * Math.sqrt(layout.size));
  return [
    { path: lines.join(''), stroke: { colour: CELL_LINE, width: 0.8 } },
    { path: outlines(blockAt(layout), layout.size, 0), stroke: { colour: INK, width: heavy } },
  ];
}

/** Dashed outlines, each broken by its sum in the corner of its first cell. */
function cages(layout: Layout, shades: ReadonlyMap<number, string>): Shape[] {
  if (layout.cages.length === 0) return [];
  const sums = Array.from(cageTags(layout), ([cell, text]) => {
    const [x, y] = cornerOf(cell, layout.size);
    return { text, x: x + 4, y: y + 13, fill: shades.get(cell) ?? PAPER };
  });
  return [
    { path: outlines(cageAt(layout), layout.size, 5), stroke: { colour: INK, width: 0.8, dash: 2.5 } },
    ...sums.map(({ text, x, y, fill }) => ({ path: box([x - 1, y - 10], 7.7 * text.length + 2, 12), fill })),
    { labels: sums, style: SUM },
  ];
}

function regionNames(layout: Layout): Shape {
  const labels = Array.from(regionTags(layout), ([cell, text]) => {
    const [x, y] = cornerOf(cell, layout.size);
    return { text, x: x + CELL - 4, y: y + CELL - 4 };
  });
  return { labels, style: REGION_NAME };
}

function digits({ layout: { size, cages }, symbols }: Puzzle, grid: Grid, fullStyle: TextStyle): Shape {
  const style = cages.length > 0 ? { ...fullStyle, size: 24 } : fullStyle;
  const centreOf = (cell: number): Point => {
    const [x, y] = cornerOf(cell, size);
    return [x + CELL / 2, y + CELL / 2];
  };
  const cells = range(grid.length).filter((cell) => grid[cell] !== 0);
  return { labels: cells.map((cell) => centredLabel(symbols[grid[cell] - 1], centreOf(cell), style)), style };
}
