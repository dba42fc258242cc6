/** Reads the boards that the library is given. */

import type { Source } from '../../jobs/sources.ts';
import { readOneBoard } from '../../queens/regions/read/reader.ts';
import type { BoardItem } from '../../render/regions/result.ts';
import { SOURCE_NAME, type SudokuInput, textOf } from '../reading.ts';
import { type SudokuSource, sourceOf } from '../source.ts';
import type { RegionsInput, RegionsSource } from './input-types.ts';

export const itemOf = (board: RegionsInput): BoardItem => ({
  source: SOURCE_NAME,
  index: 1,
  alone: true,
  entry: readOneBoard(textOf(board as SudokuInput)),
});

export const boardSource = (boards: RegionsSource): Source =>
  sourceOf(boards as SudokuSource, (text) => !text.endsWith('\n') && readOneBoard(text).kind === 'board');
