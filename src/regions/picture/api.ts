import { seenIn } from '../../picture/decode.ts';
import type { PictureDoubts } from '../../picture/reading.ts';
import type { Square } from '../../queens/model/board.ts';
import { readRegionPixels } from './read.ts';

/** A board as it was read. Every function that takes a board takes this. */
export interface RegionPicture {
  /** The rows, with a letter for each colour. */
  readonly regions: readonly string[];
  /** What else the picture shows, and was not read. */
  readonly notes?: readonly string[];
  /** Nothing is ever `repaired`: the rules play no part in reading a board. */
  readonly picture: PictureDoubts<Square>;
}

/** @internal */
export function regionPictureOf(bytes: Uint8Array): RegionPicture {
  const { regions, doubtful, notes } = seenIn(bytes, readRegionPixels);
  const squares = doubtful.map(
    (square): Square => [Math.floor(square / regions.length), square % regions.length],
  );
  return { regions, ...(notes.length > 0 && { notes }), picture: { doubtful: squares, repaired: [] } };
}

/** Reads the board in a JPEG, PNG or WebP screenshot. Rejects with an `InputError` if it finds none. */
export const readRegionPicture = async (bytes: Uint8Array): Promise<RegionPicture> => regionPictureOf(bytes);
