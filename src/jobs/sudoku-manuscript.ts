import type { BookEntry } from '../render/book/entry.ts';
import { sudokuEntry } from '../render/sudoku/book-entry.ts';
import type { Manuscript, Refusal } from './book.ts';
import type { TimeoutOption } from './options.ts';
import { task } from './print.task.ts';
import { runOnPuzzles, type StreamOptions } from './puzzle-stream.ts';
import type { Source } from './sources.ts';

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
