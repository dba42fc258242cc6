import type { AsyncOptions } from '../jobs/options.ts';
import { BOOK_CHECKS, type BookOptions, printManuscript } from './book.ts';
import { ASYNC_CHECKS, checkOptions } from './options.ts';
import { READING_CHECKS, type ReadingOptions, readOptionsOf } from './reading.ts';
import { type SudokuSource, sourceOf } from './source.ts';

export interface PrintSudokuOptions extends ReadingOptions, AsyncOptions, BookOptions {}

/** A book of puzzles, as the bytes of a PDF. Rejects with an `InputError` that names any puzzle that is not unique. */
export async function printSudokus(
  puzzles: SudokuSource,
  options: PrintSudokuOptions = {},
): Promise<Uint8Array> {
  checkOptions(options, { ...READING_CHECKS, ...ASYNC_CHECKS, ...BOOK_CHECKS });
  const { sudokuManuscript } = await import('../jobs/sudoku-manuscript.ts');
  const manuscript = sudokuManuscript([sourceOf(puzzles)], { ...options, reading: readOptionsOf(options) });
  return printManuscript(manuscript, options);
}
