import { streamOf } from '../../../pipeline/api.ts';
import { BOOK_CHECKS, type BookOptions, printManuscript } from '../../../pipeline/api-book.ts';
import { sourceOf } from '../../../pipeline/api-source.ts';
import { checkOptions } from '../../../pipeline/checks.ts';
import { ASYNC_CHECKS, type AsyncOptions } from '../../../pipeline/options.ts';
import { sudoku } from '../../game.ts';
import { READING_CHECKS, type ReadingOptions, type SudokuSource } from '../../input/options.ts';

export interface PrintSudokuOptions extends ReadingOptions, AsyncOptions, BookOptions {}

/** A book of puzzles, as the bytes of a PDF. Rejects with an `InputError` that names any puzzle that is not unique. */
export async function printSudokus(
  puzzles: SudokuSource,
  options: PrintSudokuOptions = {},
): Promise<Uint8Array> {
  checkOptions(options, { ...READING_CHECKS, ...ASYNC_CHECKS, ...BOOK_CHECKS });
  const { sudokuManuscript } = await import('./manuscript.ts');
  const manuscript = sudokuManuscript(
    [sourceOf(sudoku, puzzles)],
    streamOf(sudoku, options),
    options.timeout,
  );
  return printManuscript(manuscript, options);
}
