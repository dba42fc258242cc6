import { BOOK_CHECKS, type BookOptions, printManuscript } from '../../../pipeline/api-book.ts';
import { ASYNC_CHECKS, checkOptions } from '../../../pipeline/checks.ts';
import type { AsyncOptions } from '../../../pipeline/options.ts';
import { boardSource, type RegionsSource } from '../api.ts';

/** A book of boards, as the bytes of a PDF. Rejects with an `InputError` that names any board that is not unique. */
export async function printRegionBoards(
  boards: RegionsSource,
  options: BookOptions & AsyncOptions = {},
): Promise<Uint8Array> {
  checkOptions(options, { ...ASYNC_CHECKS, ...BOOK_CHECKS });
  const { regionsManuscript } = await import('./manuscript.ts');
  return printManuscript(regionsManuscript([boardSource(boards)], options), options);
}
