import type { Level, TechniqueName } from '../techniques/catalogue.ts';
import type { SudokuResult } from './result.ts';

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
