import { streamOf } from '../../../pipeline/api.ts';
import { BOOK_CHECKS, type BookOptions, printManuscript } from '../../../pipeline/api-book.ts';
import { sourceOf } from '../../../pipeline/api-source.ts';
import { checkOptions, isString } from '../../../pipeline/checks.ts';
import { ASYNC_CHECKS, type AsyncOptions } from '../../../pipeline/options.ts';
import { regions } from '../../game.ts';
import type { BoardReading } from '../../input/reader.ts';
import type { RegionsSource } from '../../output/types.ts';

/** A book of boards, as the bytes of a PDF. Rejects with an `InputError` that names any board that is not unique. */
export async function printRegionBoards(
  boards: RegionsSource,
  options: BookOptions & AsyncOptions & BoardReading = {},
): Promise<Uint8Array> {
  checkOptions(options, { ...ASYNC_CHECKS, ...BOOK_CHECKS, field: isString });
  const { regionsManuscript } = await import('./manuscript.ts');
  return printManuscript(
    regionsManuscript([sourceOf(regions, boards)], streamOf(regions, options), options.timeout),
    options,
  );
}
