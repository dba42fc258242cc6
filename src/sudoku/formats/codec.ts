/**
 * A codec reads one format that announces itself, such as a link or a game id. It is strict: it gives the puzzle in
 * our own JSON form, or throws an `InputError` that says why not, and the puzzle is then `invalid`.
 */

import type { Description, Puzzle } from '../model/puzzle.ts';
import type { SudokuPuzzle } from '../output/types.ts';

/** What came with a puzzle and is no part of it. Plain data, so that it can cross to a worker thread. */
export interface Annotations {
  /** Remarks for the user on how the puzzle was read. */
  readonly notes?: readonly string[];
  /** What was passed over and may constrain the puzzle. */
  readonly unread?: readonly string[];
  /** The part of `unread` that came in a link, which header lines carry through a pipe. */
  readonly passedOver?: readonly string[];
  /** One character a cell. It is only ever compared with ours. */
  readonly solution?: string;
  /** The rules that were read from a drawing. */
  readonly read?: readonly string[];
  /**
   * The reading may be wrong, and the user has not accepted it. So the verdict is `invalid` unless it is `unique`,
   * and even then if there is a reason to `doubt` it.
   */
  readonly guess?: { readonly doubt?: string };
}

export interface Decoded extends Annotations, Description, Pick<Puzzle, 'colours'> {
  /** Its `puzzle` has exactly one character a cell. It is checked as a user's JSON would be. */
  readonly record: SudokuPuzzle;
}

/** A format that is written as text: on a line, in a field of a record, or over several lines. */
export interface TextCodec {
  /**
   * Finds the format in a line. It is tried on every line, so it must take linear time, and have no `g` flag.
   * What it matches is what `decode` gets: a label, quotes or a solution may stand beside it.
   */
  readonly pattern: RegExp;
  /** For a format that may go on over the next lines, which `decode` then gets too, joined by line feeds. */
  readonly lines?: {
    /** Whether `next` belongs to the lines so far. */
    continues(next: string, lines: readonly string[]): boolean;
    /** Whether a line is the last. Without this, the text also ends when the source falls silent. */
    isLast?(line: string, lines: readonly string[]): boolean;
  };
  /** It only says why the text cannot be read. */
  readonly holdsNothing?: boolean;
  /** For a text that may hold several puzzles, each of which is decoded, or none, when it is read as any other. */
  puzzlesIn?(text: string): readonly string[];
  decode(text: string): Decoded;
}

/** A format that is a JSON object, at any depth of a document. */
export interface ObjectCodec {
  /** It is asked of every object, so it should look at a few keys only. */
  claims(object: Readonly<Record<string, unknown>>): boolean;
  decode(object: Readonly<Record<string, unknown>>): Decoded;
}
