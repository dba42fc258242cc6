/** How the library takes boards of the coloured-region game. */

import { type SudokuSource, sourceOf } from '../../pipeline/api-source.ts';
import type { Source } from '../../pipeline/sources.ts';
import { SOURCE_NAME, type SudokuInput, textOf } from '../../sudoku/commands/api.ts';
import { readOneBoard } from '../input/reader.ts';
import type { RegionsPuzzle } from '../output/records.ts';
import type { BoardItem } from '../output/result.ts';

// Reads the boards that the library is given.

export const itemOf = (board: RegionsInput): BoardItem => ({
  source: SOURCE_NAME,
  index: 1,
  alone: true,
  entry: readOneBoard(textOf(board as SudokuInput)),
});

export const boardSource = (boards: RegionsSource): Source =>
  sourceOf(boards as SudokuSource, (text) => !text.endsWith('\n') && readOneBoard(text).kind === 'board');

// The forms in which the library takes boards of the coloured-region game.

/** One board: a text in any layout, its rows, or the object that would be its JSON. An earlier result will do. */
export type RegionsInput =
  string | readonly string[] | readonly (readonly (string | number)[])[] | Partial<RegionsPuzzle>;

/** Any number of boards: a text, its bytes, a stream of either, or an iterable of single boards. */
export type RegionsSource =
  string | Uint8Array | Iterable<RegionsInput> | AsyncIterable<RegionsInput | Uint8Array>;
