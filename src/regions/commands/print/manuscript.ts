import type { BookEntry } from '../../../draw/book/entry.ts';
import type { Manuscript, Refusal } from '../../../pipeline/book.ts';
import type { TimeoutOption } from '../../../pipeline/options.ts';
import type { Source, SourceOptions } from '../../../pipeline/sources.ts';
import { runOnBoards } from '../../stream.ts';
import type { GradedBoard } from '../generate/generator.ts';
import { regionsEntry } from './book-entry.ts';
import { task } from './regions-print.task.ts';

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
