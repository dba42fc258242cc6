/** A Sudoku as one figure of a picture, with its rules under it. */

import { CELL } from '../../draw/shapes.ts';
import type { Figure } from '../../draw/sheet.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { type BoardContent, boardShapes } from './board.ts';
import { ruleCaptions } from './legend.ts';
import { marginOf } from './outside.ts';

export interface FigureContent extends BoardContent {
  /** Words under the board, wrapped to its width. */
  readonly caption?: string;
}

export function sudokuFigure(puzzle: Puzzle, { caption, ...content }: FigureContent = {}): Figure {
  const margin = marginOf(puzzle.layout);
  const extent = puzzle.layout.size * CELL + 2 * margin;
  return {
    shapes: boardShapes(puzzle, content),
    extent,
    margin,
    cellsAcross: puzzle.layout.size,
    rules: ruleCaptions(puzzle.layout),
    caption,
  };
}
