import { CELL } from '../../draw/shapes.ts';
import { type Figure, figuresSvg } from '../../draw/sheet.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { type BoardContent, boardShapes } from './board.ts';
import { ruleCaptions } from './legend.ts';
import { marginOf } from './outside.ts';

interface BoardSvgOptions extends BoardContent {
  /** Words under the board, wrapped to its width. */
  readonly caption?: string;
}

/** One place on a sheet: a Sudoku that is still to be drawn, or any other figure. */
export type Panel = ({ readonly puzzle: Puzzle } & BoardSvgOptions) | Figure;

/** Any number of panels, in reading order, as one SVG document without a final newline. */
export const sheetSvg = (panels: readonly Panel[]): string =>
  figuresSvg(panels.map((panel) => ('puzzle' in panel ? boardFigure(panel) : panel)));

function boardFigure({ puzzle, caption, ...content }: { puzzle: Puzzle } & BoardSvgOptions): Figure {
  const margin = marginOf(puzzle.layout);
  const extent = puzzle.layout.size * CELL + 2 * margin;
  return {
    shapes: boardShapes(puzzle, content),
    extent,
    margin,
    rules: ruleCaptions(puzzle.layout),
    caption,
  };
}
