import type { BookEntry } from '../../../draw/book/entry.ts';
import type { Manuscript, Refusal } from '../../../pipeline/book.ts';
import type { TimeoutOption } from '../../../pipeline/options.ts';
import type { Source } from '../../../pipeline/sources.ts';
import { runOnPuzzles, type StreamOptions } from '../../stream.ts';
import { sudokuEntry } from './book-entry.ts';
import { task } from './print.task.ts';

/** The Sudokus of some sources, for a book. `timeout` is for proving each one unique. */
export function sudokuManuscript(
  sources: readonly Source[],
  options: StreamOptions & TimeoutOption,
): Manuscript {
  async function* puzzles(): AsyncGenerator<BookEntry | Refusal> {
    for await (const batch of runOnPuzzles(task, { timeout: options.timeout }, sources, options)) {
      for (const result of batch) yield 'verdict' in result ? result : sudokuEntry(result);
    }
  }
  return { game: 'Sudoku', sources, puzzles: puzzles() };
}
