/** What the library takes and gives for the coloured-region game. A square is `[row, column]`, from 0. */

import type { PictureDoubts } from '../../picture/reading.ts';
import type { Square } from '../../queens/model/board.ts';
import type { Verdict } from '../../runtime/verdict.ts';
import type { RegionLevel, RegionTechnique } from '../logic/move.ts';

interface RegionsPuzzle {
  /** The rows, with one character a square; or with spaces between the squares, if any label has two digits. */
  readonly regions: readonly string[];
  readonly queens?: readonly Square[];
  readonly crosses?: readonly Square[];
}

/** One board: a text in any layout, its rows, or the object that would be its JSON. An earlier result will do. */
export type RegionsInput =
  string | readonly string[] | readonly (readonly (string | number)[])[] | Partial<RegionsPuzzle>;

/** Any number of boards: a text, its bytes, a stream of either, or an iterable of single boards. */
export type RegionsSource =
  string | Uint8Array | Iterable<RegionsInput> | AsyncIterable<RegionsInput | Uint8Array>;

/** Only a board that could be read has `regions`. */
export interface RegionsResult extends Partial<RegionsPuzzle> {
  /** The board's place in the input, from 1. */
  readonly index: number;
  /** The line of its source on which it starts, from 1. */
  readonly line: number;
  readonly verdict: Verdict;
  /** The column of the queen in each row. */
  readonly solution?: readonly number[];
  /** A second solution, if there are several. */
  readonly otherSolution?: readonly number[];
  readonly count?: number;
  /** The count or the list stopped at its limit. */
  readonly capped?: true;
  /** What is wrong, in words. */
  readonly message?: string;
  /** What stood beside the board and was not read, although it may state a rule or a mark. */
  readonly unread?: readonly string[];
  /** Present if the board came from a picture; `notes` then say what else that shows. */
  readonly picture?: PictureDoubts<Square>;
  readonly notes?: readonly string[];
  /** Where there is no solution because some regions, rows or columns have room `within` too few others. */
  readonly shortage?: RegionsUnits & { readonly within: RegionsUnits };
}

/** It has one of these fields. */
export interface RegionsUnits {
  readonly regions?: readonly string[];
  readonly rows?: readonly number[];
  readonly columns?: readonly number[];
}

export interface RegionsStep {
  readonly technique: RegionTechnique;
  /** Such as `2 regions in 2 rows`. */
  readonly title: string;
  /** Why it works, and what follows. */
  readonly text: string;
  /** The squares that the argument is about. */
  readonly squares: readonly Square[];
  /** The queen that it places, if any. The squares that a queen rules out are not among the `crosses`. */
  readonly queens: readonly Square[];
  readonly crosses: readonly Square[];
}

/** Only a board with one solution is explained. */
export interface RegionsExplanation extends RegionsResult {
  readonly level?: RegionLevel;
  readonly steps?: readonly RegionsStep[];
  /** The whole explanation in words. */
  readonly text?: string;
}

/** Only a board with one solution has a `hint`. No solution is included. */
export interface RegionsHint extends Omit<RegionsResult, 'solution' | 'otherSolution'> {
  readonly hint?: 'mistakes' | 'step' | 'finished';
  /** The hint in words. */
  readonly text?: string;
  /** They have a `kind` from `reveal` 2. */
  readonly mistakes?: readonly { readonly square: Square; readonly kind?: 'queen' | 'cross' }[];
  /** Where to look for the first step. */
  readonly squares?: readonly Square[];
  /** From `reveal` 2: the first step's technique. */
  readonly technique?: RegionTechnique;
  /** At `reveal` 3. */
  readonly steps?: readonly RegionsStep[];
}

export interface GeneratedRegions extends Pick<RegionsPuzzle, 'regions'> {
  /** Its place among those made, from 1. */
  readonly index: number;
  readonly solution: readonly number[];
  readonly level: RegionLevel;
  /** That of the whole run. */
  readonly seed: number;
}
