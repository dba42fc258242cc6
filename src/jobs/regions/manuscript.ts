import type { GradedBoard } from '../../queens/regions/generate.ts';
import type { BookEntry } from '../../render/book/entry.ts';
import { regionsEntry } from '../../render/regions/book-entry.ts';
import type { Manuscript, Refusal } from '../book.ts';
import type { TimeoutOption } from '../options.ts';
import type { Source, SourceOptions } from '../sources.ts';
import { task } from './regions-print.task.ts';
import { runOnBoards } from './stream.ts';

/** The region boards of some sources, for a book. `timeout` is for proving and grading each one. */
export function regionsManuscript(
  sources: readonly Source[],
  options: SourceOptions & TimeoutOption,
): Manuscript {
  async function* puzzles(): AsyncGenerator<BookEntry | Refusal> {
    for await (const batch of runOnBoards(
      task,
      { options: { timeout: options.timeout } },
      sources,
      options,
    )) {
      for (const result of batch as (GradedBoard | Refusal)[])
        yield 'verdict' in result ? result : regionsEntry(result);
    }
  }
  return { game: 'Queens', sources, puzzles: puzzles() };
}
