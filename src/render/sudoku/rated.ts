/** A rated puzzle in each output format. */

import type { Item } from '../../sudoku/batch.ts';
import type { Proven } from '../../sudoku/proven.ts';
import { gridText } from '../../sudoku/puzzle.ts';
import type { Rating } from '../../sudoku/rate.ts';
import type { SudokuRating } from '../../sudoku/records/rating.ts';
import { levelOf } from '../../sudoku/techniques/catalogue.ts';
import { csvLine } from '../data-lines.ts';
import { ratingText } from '../rating.ts';
import { resultRecord } from './record.ts';

export type RatingFormat = 'line' | 'json' | 'csv';

export function ratingRecord(item: Item, { answer, result }: Proven<Rating>): SudokuRating {
  const record = resultRecord(item, answer);
  if (!result) return record;
  const { rating, beyond, technique } = result;
  return {
    ...record,
    rating: rating / 10,
    ...(beyond && { beyond }),
    level: levelOf(rating),
    ...(technique && { technique }),
  };
}

export const ratingHeader = (format?: RatingFormat): string =>
  format === 'csv' ? csvLine(['puzzle', 'verdict', 'solution', 'rating', 'level', 'technique']) : '';

export function renderRating(item: Item, rated: Proven<Rating>, format?: RatingFormat): string {
  const { entry } = item;
  const { answer, result } = rated;
  if (format === 'csv') {
    const { puzzle, verdict, solution, level, technique } = ratingRecord(item, rated);
    return csvLine([puzzle, verdict, solution, result && ratingText(result), level, technique]);
  }
  if (entry.kind === 'invalid') return `${answer.verdict}\n`;
  const outcome = result ? `${ratingText(result)} ${levelOf(result.rating)}` : answer.verdict;
  return `${gridText(entry.puzzle.clues, entry.puzzle.symbols)} ${outcome}\n`;
}
