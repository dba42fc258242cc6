import { seenIn } from '../../picture/decode.ts';
import type { PictureDoubts } from '../../picture/reading.ts';
import { cellNames } from '../model/puzzle.ts';
import { readSudokuPixels } from './read.ts';

/** A grid as it was read. Every function that takes a puzzle takes this. */
export interface SudokuPicture {
  /** One line, with `.` for blanks. */
  readonly puzzle: string;
  /** What else the picture seems to show, such as cages, and was not read. */
  readonly notes?: readonly string[];
  /** Cells are named as in `r1c1`. */
  readonly picture: PictureDoubts<string>;
}

/** @internal */
export function sudokuPictureOf(bytes: Uint8Array): SudokuPicture {
  const { puzzle, doubtful, repaired, notes } = seenIn(bytes, readSudokuPixels);
  return {
    puzzle,
    ...(notes.length > 0 && { notes }),
    picture: { doubtful: cellNames(doubtful, 9), repaired: cellNames(repaired, 9) },
  };
}

/** Reads the classic 9x9 in a JPEG, PNG or WebP picture. Rejects with an `InputError` if it finds none. */
export const readSudokuPicture = async (bytes: Uint8Array): Promise<SudokuPicture> => sudokuPictureOf(bytes);
