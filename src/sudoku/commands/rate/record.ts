import type { Item } from '../../batch.ts';
import type { Proven } from '../../engines/solve.ts';
import { type Level, levelOf, type TechniqueName } from '../../logic/catalogue.ts';
import type { Rating } from '../../logic/rate.ts';
import { resultRecord } from '../../output/record.ts';
import type { SudokuResult } from '../../output/types.ts';

/** Only a puzzle whose verdict is `unique` has a rating. */
export interface SudokuRating extends SudokuResult {
  /** That of the hardest step, such as 7.2. A full grid has 0. */
  readonly rating?: number;
  /** The techniques do not finish the puzzle: without `full`, it is `9.5+`. */
  readonly beyond?: true;
  readonly level?: Level;
  /** The technique of the hardest step, unless the puzzle is full or beyond. */
  readonly technique?: TechniqueName;
  /** With `full`: the rating of the hardest step up to the first digit placed. */
  readonly pearl?: number;
  /** With `full`: the rating of the first step. */
  readonly diamond?: number;
}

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
