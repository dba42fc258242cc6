import type { Item } from '../../batch.ts';
import type { Proven } from '../../engines/solve.ts';
import type { Level } from '../../logic/catalogue.ts';
import type { AnyTechnique } from '../../logic/player/catalogue.ts';
import { resultRecord } from '../../output/record.ts';
import type { SudokuResult } from '../../output/types.ts';
import type { Difficulty } from '../../tutor/level.ts';

/** Only a puzzle whose verdict is `unique` has a level. */
export interface SudokuRating extends SudokuResult {
  /** That of the hardest step, such as 7.2. A full grid has 0. Other sizes and variants have none. */
  readonly rating?: number;
  /** The techniques do not finish the puzzle: it needs trial and error or, if it is `9.5+`, nested chains. */
  readonly beyond?: true;
  /** By the rating, or without one on the player's scale. */
  readonly level?: Level;
  /** The technique of the hardest step, unless the puzzle is full or beyond. */
  readonly technique?: AnyTechnique;
  /** With `full`: the rating of the hardest step up to the first digit placed. */
  readonly pearl?: number;
  /** With `full`: the rating of the first step. */
  readonly diamond?: number;
}

export const ratingRecord = (item: Item, { answer, result }: Proven<Difficulty>): SudokuRating => ({
  ...resultRecord(item, answer),
  ...(result && ratingFields(result)),
});

export function ratingFields({
  rating,
  beyond,
  level,
  technique,
  pearl,
  diamond,
}: Difficulty): Omit<SudokuRating, keyof SudokuResult> {
  return {
    ...(rating !== undefined && { rating: rating / 10 }),
    ...(beyond && { beyond }),
    level,
    ...(technique && { technique }),
    ...(pearl !== undefined && diamond !== undefined && { pearl: pearl / 10, diamond: diamond / 10 }),
  };
}
