/** The forms in which the library takes boards of the coloured-region game. */

import type { Source } from '../../jobs/sources.ts';
import { readOneBoard } from '../../queens/regions/read/reader.ts';
import type { RegionsPuzzle } from '../../render/regions/records.ts';
import type { BoardItem } from '../../render/regions/result.ts';
import { SOURCE_NAME, type SudokuInput, textOf } from '../reading.ts';
import { type SudokuSource, sourceOf } from '../source.ts';

/** One board: a text in any layout, its rows, or the object that would be its JSON. An earlier result will do. */
export type RegionsInput =
  string | readonly string[] | readonly (readonly (string | number)[])[] | Partial<RegionsPuzzle>;

/** Any number of boards: a text, its bytes, a stream of either, or an iterable of single boards. */
export type RegionsSource =
  string | Uint8Array | Iterable<RegionsInput> | AsyncIterable<RegionsInput | Uint8Array>;

export const itemOf = (board: RegionsInput): BoardItem => ({
  source: SOURCE_NAME,
  index: 1,
  alone: true,
  entry: readOneBoard(textOf(board as SudokuInput)),
});

export const boardSource = (boards: RegionsSource): Source =>
  sourceOf(boards as SudokuSource, (text) => !text.endsWith('\n') && readOneBoard(text).kind === 'board');
