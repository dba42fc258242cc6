/** What comes of reading a picture, in any game. */

import { listed } from '../text/wording.ts';

/** The field `picture` of a result. */
export interface PictureDoubts<Cell = unknown> {
  /** The cells that were hard to read. */
  readonly doubtful: readonly Cell[];
  /** Those of them that the rules of the game decided. */
  readonly repaired: readonly Cell[];
}

/** Plain data, so that it can come back from a worker thread. */
export interface PictureReading {
  /** The puzzle on one line, as its game reads it; or why there is none. */
  readonly text: string | { readonly fault: string };
  /** The same as a board, a line at a time. */
  readonly board: readonly string[];
  /** What every result from the picture gains. */
  readonly fields: { readonly notes?: readonly string[]; readonly picture: PictureDoubts };
  /** The same fields in sentences. */
  readonly remarks: readonly string[];
}

/** The `remarks` of a reading whose cells have these names. */
export function doubtRemarks(
  { doubtful, repaired }: PictureDoubts<string>,
  notes: readonly string[] = [],
): string[] {
  const decided = repaired.length > 0 ? `; the rules decided ${listed(repaired)}` : '';
  return [
    ...(doubtful.length > 0 ? [`hard to read, so check: ${listed(doubtful)}${decided}`] : []),
    ...notes,
  ];
}
