import { type Coordinates, numberedCoordinates } from '../../draw/coordinates.ts';
import { marksText, type Puzzle } from '../model/puzzle.ts';
import { type BoardTextOptions, cellTexts } from './board-text.ts';
import { candidatesText, PAGE_WIDTH } from './candidates-text.ts';

/** A board for a text that names its cells. Unless it is filled in, it shows the puzzle's pencil marks. */
export function numberedBoard(
  puzzle: Puzzle,
  options: BoardTextOptions,
  coordinates: Coordinates = numberedCoordinates(puzzle.layout.size),
): string {
  const { layout, candidates, clues, symbols } = puzzle;
  const [plain, painted] = [cellTexts(puzzle, { solution: options.solution }), cellTexts(puzzle, options)];
  const isMarked = (cell: number): boolean => Boolean(candidates && !options.solution && clues[cell] === 0);
  const texts = plain.map((text, cell) =>
    candidates && isMarked(cell) ? marksText(candidates[cell], symbols) : text,
  );
  const paint = (text: string, cell: number): string => (isMarked(cell) ? text : painted[cell]);
  return candidatesText(texts, layout, { paint, coordinates, width: PAGE_WIDTH });
}
