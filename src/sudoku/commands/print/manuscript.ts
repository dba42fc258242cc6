import { bookEntries, type Manuscript } from '../../../pipeline/book.ts';
import { recordsOf } from '../../../pipeline/operation.ts';
import type { Source } from '../../../pipeline/source.ts';
import type { StreamOptions } from '../../../pipeline/stream.ts';
import { type SudokuTypes, sudoku } from '../../game.ts';
import { sudokuEntry } from './book-entry.ts';
import { operation } from './operation.ts';

/** The Sudokus of some sources, for a book. `timeout` is for proving each one unique. */
export function sudokuManuscript(
  sources: readonly Source[],
  stream: StreamOptions<SudokuTypes>,
  timeout?: number,
): Manuscript {
  return {
    game: 'Sudoku',
    sources,
    puzzles: bookEntries(recordsOf(sudoku, operation, { timeout }, sources, stream), sudokuEntry),
  };
}
