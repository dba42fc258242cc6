import { BOOK_CHECKS, type BookOptions, printManuscript } from '../../../pipeline/api-book.ts';
import { type SudokuSource, sourceOf } from '../../../pipeline/api-source.ts';
import { ASYNC_CHECKS, checkOptions } from '../../../pipeline/checks.ts';
import type { AsyncOptions } from '../../../pipeline/options.ts';
import { READING_CHECKS, type ReadingOptions, readOptionsOf } from '../api.ts';

export interface PrintSudokuOptions extends ReadingOptions, AsyncOptions, BookOptions {}

/** A book of puzzles, as the bytes of a PDF. Rejects with an `InputError` that names any puzzle that is not unique. */
export async function printSudokus(
  puzzles: SudokuSource,
  options: PrintSudokuOptions = {},
): Promise<Uint8Array> {
  checkOptions(options, { ...READING_CHECKS, ...ASYNC_CHECKS, ...BOOK_CHECKS });
  const { sudokuManuscript } = await import('./manuscript.ts');
  const manuscript = sudokuManuscript([sourceOf(puzzles)], { ...options, reading: readOptionsOf(options) });
  return printManuscript(manuscript, options);
}
