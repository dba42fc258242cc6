/** A rated puzzle in each output format. */

import type { Item } from '../../sudoku/batch.ts';
import type { Proven } from '../../sudoku/proven.ts';
import { gridText } from '../../sudoku/puzzle.ts';
import type { Rating } from '../../sudoku/rate.ts';
import type { SudokuRating } from '../../sudoku/records/rating.ts';
import type { SudokuResult } from '../../sudoku/records/result.ts';
import { levelOf } from '../../sudoku/techniques/catalogue.ts';
import { csvLine } from '../data-lines.ts';
import { ratingText } from '../rating.ts';
import { resultRecord } from './record.ts';

export type RatingFormat = 'line' | 'json' | 'csv';

export const ratingRecord = (item: Item, { answer, result }: Proven<Rating>): SudokuRating => ({
  ...resultRecord(item, answer),
  ...(result && ratingFields(result)),
});

export function ratingFields({
  rating,
  beyond,
  technique,
  pearl,
  diamond,
}: Rating): Omit<SudokuRating, keyof SudokuResult> {
  return {
    rating: rating / 10,
    ...(beyond && { beyond }),
    level: levelOf(rating),
    ...(technique && { technique }),
    ...(pearl !== undefined && diamond !== undefined && { pearl: pearl / 10, diamond: diamond / 10 }),
  };
}

const COLUMNS = ['puzzle', 'verdict', 'solution', 'rating', 'level', 'technique'];

export const ratingHeader = (format?: RatingFormat, full?: boolean): string =>
  format === 'csv' ? csvLine(full ? [...COLUMNS, 'pearl', 'diamond'] : COLUMNS) : '';

export function renderRating(
  item: Item,
  rated: Proven<Rating>,
  format?: RatingFormat,
  full?: boolean,
): string {
  const { entry } = item;
  const { answer, result } = rated;
  const firstSteps = full
    ? [result?.pearl, result?.diamond].map((rating) =>
        rating === undefined ? rating : ratingText({ rating }),
      )
    : [];
  if (format === 'csv') {
    const { puzzle, verdict, solution, level, technique } = ratingRecord(item, rated);
    return csvLine([
      puzzle,
      verdict,
      solution,
      result && ratingText(result),
      level,
      technique,
      ...firstSteps,
    ]);
  }
  if (entry.kind === 'invalid') return `${answer.verdict}\n`;
  const puzzle = gridText(entry.puzzle.clues, entry.puzzle.symbols);
  if (!result) return `${puzzle} ${answer.verdict}\n`;
  const rating = ratingText(result);
  return `${puzzle} ${rating} ${levelOf(result.rating)}${full ? ` ${[rating, ...firstSteps].join('/')}` : ''}\n`;
}
