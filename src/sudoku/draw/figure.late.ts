/** A Sudoku as one figure of a picture, with its rules under it. */

import { type Coordinates, coordinateLabels, numberedCoordinates } from '../../draw/coordinates.ts';
import { CELL } from '../../draw/shapes.ts';
import type { BoardFigure } from '../../draw/sheet.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { byline, setterLines } from '../output/description.ts';
import { type BoardContent, boardShapes } from './board.ts';
import { colourWarning, ruleCaptions } from './legend.ts';
import { marginOf } from './outside.ts';

export interface FigureContent extends BoardContent {
  /** Words under the board, wrapped to its width. */
  readonly caption?: string;
}

/** The setter's words come first, and ours stand apart from them. */
function rulesOf(puzzle: Puzzle): string[] {
  const theirs = setterLines(puzzle);
  const ours = [...ruleCaptions(puzzle.layout), ...colourWarning(puzzle)];
  return [...theirs, ...(theirs.length > 0 && ours.length > 0 ? ['', 'As drawn here:'] : []), ...ours];
}

export function sudokuFigure(puzzle: Puzzle, { caption, ...content }: FigureContent = {}): BoardFigure {
  const margin = marginOf(puzzle.layout);
  const extent = puzzle.layout.size * CELL + 2 * margin;
  return {
    shapes: boardShapes(puzzle, content),
    extent,
    margin,
    cellsAcross: puzzle.layout.size,
    heading: byline(puzzle),
    rules: rulesOf(puzzle),
    caption,
  };
}

/** The same with its rows and columns named, for words that speak of its cells. */
export function numberedFigure(
  puzzle: Puzzle,
  content?: FigureContent,
  coordinates: Coordinates = numberedCoordinates(puzzle.layout.size),
): BoardFigure {
  const figure = sudokuFigure(puzzle, content);
  return { ...figure, shapes: [...figure.shapes, coordinateLabels(coordinates, figure.margin)] };
}
