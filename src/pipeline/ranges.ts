/**
 * Lets each thread read its own part of a large file, which the calling thread could not read fast enough for all.
 *
 * Where the reader has found that lines all have one length and shape, the rest of the file is assumed to go on like
 * that. Then the place of a line in the file gives its number, and a batch need only name a range of bytes. The thread
 * that reads the range checks it. At the first range that differs, all later ones are void, and the reader takes over.
 */

import { borrowBytes, returnBytes } from '#host/buffers';
import { readAt } from '#host/files';
import type { LineFormat, SourceReader } from '../text/source-reader.ts';
import type { Batcher, EntryBatch, FileRange } from './batch.ts';

/** With less than this to go, there is little to gain. */
const LEAST_BYTES = 8 * 1024 * 1024;

/** Void ranges cost a restart of the workers, so the next try waits until so many times as much has been read. */
const BACKOFF = 8;

/** The part of a game that reads ranges. */
export interface RangeReader<Entry> {
  /** The entry of the first `count` lines of some bytes, if all of their lines have the parser's `lineFormat`. */
  entryOfLines?(bytes: Uint8Array, format: LineFormat, line: number, count: number): Entry | undefined;
}

/** The puzzles of a batch's range, which lie in borrowed `bytes`. Nothing, if a line has another format. */
export function readRange<Entry>(
  game: RangeReader<Entry>,
  batch: Pick<EntryBatch<Entry>, 'source' | 'count'>,
  { descriptor, position, line, format }: FileRange,
): { entry: Entry; bytes: Uint8Array } | undefined {
  // One more line is checked, since a line of another kind may say something about the puzzle above it.
  const bytes = borrowBytes((batch.count + 1) * format.length);
  const isRead = readAt(descriptor, bytes, position, batch.source);
  const entry = isRead ? game.entryOfLines?.(bytes, format, line, batch.count) : undefined;
  if (!entry) returnBytes(bytes);
  return entry && { entry, bytes };
}

/** The lines from some place to the end of a file, as batches of ranges, and how many have proved to be as assumed. */
export class AssumedLines<Entry> {
  confirmed = 0;
  /** Whether all of them were. */
  readonly outcome: Promise<boolean>;
  private settle: (isAsAssumed: boolean) => void = () => {};

  constructor(
    readonly batches: Iterable<EntryBatch<Entry>>,
    private readonly count: number,
  ) {
    this.outcome = new Promise((resolve) => {
      this.settle = resolve;
    });
  }

  confirm(count: number): void {
    this.confirmed += count;
    if (this.confirmed === this.count) this.settle(true);
  }

  refute(): void {
    this.settle(false);
  }
}

/** A regular file while its chunks are being read. */
export class RegularFile {
  descriptor = -1;
  /** The chunk that was read last, and the position after it. */
  latest?: Uint8Array;
  position = 0;
  private nextTry = 0;

  constructor(private readonly size: number) {}

  /**
   * For a `reader` that has been given all before `position`. Yields the lines ahead if they can be left to other
   * threads, and once those have been dealt with, moves the reader and the file past the ones that were confirmed.
   */
  *skipAhead<Entry>(
    game: RangeReader<Entry>,
    source: string,
    reader: SourceReader<Entry>,
    batcher: Batcher<Entry>,
  ): Generator<EntryBatch<Entry> | AssumedLines<Entry>, void> {
    if (this.position < this.nextTry || this.size - this.position < LEAST_BYTES) return;
    const format = reader.parser.lineFormat;
    if (!format || reader.hasRefused) return;
    const { line, bytesOfLine } = reader.lines;
    const range = { descriptor: this.descriptor, position: this.position - bytesOfLine, line, format };
    if (!readRange(game, { source, count: 0 }, range)) return;
    // The next line is a plain one, so the last puzzle need not wait for it.
    for (const entries of reader.idle()) yield* batcher.add(source, entries, 0);

    const { length } = format;
    const count = Math.floor((this.size - range.position) / length) - 1;
    const lines = new AssumedLines(batcher.ranges(source, range, count), count);
    yield lines;
    if (lines.confirmed > 0) {
      const position = range.position + lines.confirmed * length;
      reader.lines.skipLines(lines.confirmed);
      batcher.skip(lines.confirmed, position - this.position);
      this.position = position;
    }
    this.nextTry = BACKOFF * this.position;
  }
}
