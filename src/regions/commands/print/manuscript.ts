import { bookEntries, type Manuscript } from '../../../pipeline/book.ts';
import { recordsOf } from '../../../pipeline/operation.ts';
import type { Source } from '../../../pipeline/source.ts';
import type { StreamOptions } from '../../../pipeline/stream.ts';
import { type RegionsTypes, regions } from '../../game.ts';
import { regionsEntry } from './book-entry.ts';
import { operation } from './operation.ts';

/** The region boards of some sources, for a book. `timeout` is for proving and grading each one. */
export function regionsManuscript(
  sources: readonly Source[],
  stream: StreamOptions<RegionsTypes>,
  timeout?: number,
): Manuscript {
  return {
    game: 'Queens',
    sources,
    puzzles: bookEntries(recordsOf(regions, operation, { timeout }, sources, stream), regionsEntry),
  };
}
