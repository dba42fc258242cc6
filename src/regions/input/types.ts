/** The forms in which the library takes boards of the coloured-region game. */

import type { RegionsPuzzle } from '../output/records.ts';

/** One board: a text in any layout, its rows, or the object that would be its JSON. An earlier result will do. */
export type RegionsInput =
  string | readonly string[] | readonly (readonly (string | number)[])[] | Partial<RegionsPuzzle>;

/** Any number of boards: a text, its bytes, a stream of either, or an iterable of single boards. */
export type RegionsSource =
  string | Uint8Array | Iterable<RegionsInput> | AsyncIterable<RegionsInput | Uint8Array>;
