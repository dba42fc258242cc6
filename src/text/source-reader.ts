/** Reads the puzzles of one source, of whatever game, a chunk at a time. */

import { InputError } from '../runtime/errors.ts';
import type { Pausable } from '../runtime/pausable.ts';
import { utf8Bytes } from './encoding.ts';
import { type LineSink, LineSplitter } from './lines.ts';

/** Lines of one length, each a puzzle. It is plain data, to which a game adds what it needs to check such a line. */
export interface LineFormat {
  /** In bytes, with the line's end. */
  readonly length: number;
}

/** What a game makes of lines: an entry for each puzzle, good or bad. */
export interface EntryParser<Entry> extends LineSink {
  /** That of the latest lines, if any more like them would be read in the same way. */
  readonly lineFormat?: LineFormat;
  /** Releases whole puzzles that are held only to see what follows. */
  idle(): void;
  end(): Pausable<void> | undefined;
  /** The entries that have been finished since the last call. `hasMore` says that further input is at hand. */
  take(hasMore: boolean): Entry[];
  /** The entry for input that cannot be read any further. */
  refusal(line: number, message: string): Entry;
}

/**
 * Each method gives entries in steps of a few milliseconds, since a chunk may complete a document that takes seconds
 * to read. Input that is binary or past a limit ends the source with an `InputError`. If entries came before it in
 * the same chunk, they are given first, and the next call throws.
 */
export class SourceReader<Entry> {
  readonly lines: LineSplitter;
  private refusal: InputError | undefined;

  constructor(readonly parser: EntryParser<Entry>) {
    this.lines = new LineSplitter(parser);
  }

  get hasRefused(): boolean {
    return this.refusal !== undefined;
  }

  /** The entries may be views of the chunk, but the reader keeps none. */
  push(chunk: Uint8Array): Generator<Entry[], void> {
    return this.steps(() => this.lines.push(chunk), true);
  }

  /** For a source that has fallen silent: its writer may be waiting for an answer. */
  idle(): Generator<Entry[], void> {
    return this.steps(() => void this.parser.idle());
  }

  *end(): Generator<Entry[], void> {
    yield* this.steps(() => this.readRest());
    if (this.refusal) yield [this.parser.refusal(this.lines.line, this.refusal.message)];
  }

  private *readRest(): Pausable<void> {
    yield* this.lines.end();
    yield* this.parser.end() ?? [];
  }

  private *steps(action: () => Pausable<void> | undefined, isReading = false): Generator<Entry[], void> {
    if (this.refusal) throw this.refusal;
    let count = 0;
    const take = (hasMore: boolean): Entry[] => {
      const entries = this.parser.take(hasMore);
      count += entries.length;
      return entries;
    };
    try {
      for (const _pause of action() ?? []) yield take(true);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refusal = error;
      // What precedes the first NUL of a binary file is noise, not a damaged grid.
      this.parser.idle();
    }
    const last = take(isReading && !this.refusal && this.lines.bytesOfLine > 0);
    if (this.refusal && count === 0) throw this.refusal;
    yield last;
  }
}

/** Every entry of a text. It never throws: a refusal of the text becomes its last entry. */
export function readEntries<Entry extends { readonly line: number }>(
  parser: EntryParser<Entry>,
  text: string,
): Entry[] {
  const reader = new SourceReader(parser);
  let steps: Entry[][] = [];
  try {
    steps = [...reader.push(utf8Bytes(text))];
    return [...steps, ...reader.end()].flat();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const entries = steps.flat();
    return [...entries, parser.refusal((entries.at(-1)?.line ?? 0) + 1, error.message)];
  }
}
