import type { AsyncOptions } from '../jobs/options.ts';
import { PAPER_NAMES, type Paper, PUZZLES_PER_PAGE } from '../render/sudoku/book/page.ts';
import { InputError } from '../runtime/errors.ts';
import { ASYNC_CHECKS, checkOptions, isBoolean, isOneOf, isString } from './options.ts';
import { READING_CHECKS, type ReadingOptions, readOptionsOf } from './reading.ts';
import { type SudokuSource, sourceOf } from './source.ts';

export interface PrintSudokuOptions extends ReadingOptions, AsyncOptions {
  /** By default 4, or 1 for large grids or a single puzzle. */
  readonly perPage?: (typeof PUZZLES_PER_PAGE)[number];
  /** Adds the solutions at the back. */
  readonly answers?: boolean;
  /** `a4` by default. */
  readonly paper?: Paper;
  /** Heads every page; `Sudoku` by default. */
  readonly title?: string;
  /** The bytes of a TrueType or OpenType font for the title. */
  readonly font?: Uint8Array;
}

const PRINT_CHECKS = {
  ...READING_CHECKS,
  ...ASYNC_CHECKS,
  perPage: isOneOf(PUZZLES_PER_PAGE),
  answers: isBoolean,
  paper: isOneOf(PAPER_NAMES),
  title: isString,
  font: (value: unknown) => (value instanceof Uint8Array ? undefined : 'the bytes of a font file'),
};

/** A book of puzzles, as the bytes of a PDF. Rejects with an `InputError` that names any puzzle that is not unique. */
export async function printSudokus(
  puzzles: SudokuSource,
  options: PrintSudokuOptions = {},
): Promise<Uint8Array> {
  checkOptions(options, PRINT_CHECKS);
  const { makeBook, refusalLines } = await import('../jobs/book.ts');
  const outcome = await makeBook([sourceOf(puzzles)], options, {
    ...options,
    reading: readOptionsOf(options),
  });
  if (Array.isArray(outcome)) throw new InputError(refusalLines(outcome).join('\n'));
  return outcome;
}
