/** The puzzles of any game as the pipeline carries them: entries, and batches of those for threads. */

import type { PictureReading } from '../picture/reading.ts';
import type { SourceRecord } from '../text/records.ts';
import type { LineFormat } from '../text/source-reader.ts';

/** What a reader makes of some input. What it cannot read is of the kind `invalid`, and has a `message`. */
export interface SourceEntry {
  readonly kind: string;
  /** From 1, within its source. */
  readonly line: number;
  readonly message?: string;
  readonly record?: SourceRecord;
  readonly picture?: PictureReading;
}

/** One puzzle, good or bad, with its place in the input. */
export interface PlacedEntry<Entry = SourceEntry> {
  readonly source: string;
  /** Among all puzzles, from 1. */
  readonly index: number;
  /** No other came with it. */
  readonly alone: boolean;
  readonly entry: Entry;
}

export const placeOf = ({ source, entry }: PlacedEntry): string =>
  entry.picture ? source : `${source}, line ${entry.line}`;

/** What the user is told of a picture, where there is no room for its board. */
export const pictureRemarks = ({ picture }: Partial<SourceEntry>): string[] =>
  typeof picture?.text === 'string' ? [`read as ${picture.text}`, ...picture.remarks] : [];

/** A result, with the fields that it gains if its puzzle came from a picture. */
export const withPictureFields = <Result>(record: Result, { picture }: SourceEntry): Result =>
  picture ? { ...record, ...picture.fields } : record;

/** Where some lines of an open file start. */
export interface FileRange {
  readonly descriptor: number;
  readonly position: number;
  readonly line: number;
  readonly format: LineFormat;
}

/** Consecutive puzzles of one source, of whatever game: what a thread is given at a time. */
export interface EntryBatch<Entry> {
  readonly source: string;
  /** Of its first puzzle among all, from 1. */
  readonly index: number;
  readonly entries: readonly Entry[];
  /** In place of the entries, for the thread to read: see `ranges.ts`. */
  readonly range?: FileRange;
  readonly count: number;
  /** It is one puzzle, and no other came with it. */
  readonly alone: boolean;
  /** About how many bytes of all the sources had been read at its end. */
  readonly offset: number;
  /** About how many of those are its own. */
  readonly bytes: number;
}

/** Long enough to dwarf the cost of a message between threads, and short enough to share work evenly. */
const BATCH_SECONDS = 0.008;
/** Half of a megabyte of plain Sudoku lines, which is what the command reads at a time. */
const MOST_PUZZLES = 6500;
/** An entry is an object, and costs far more memory than one more puzzle in an entry that holds many. */
const MOST_ENTRIES = 256;
const GROWTH = 4;

/**
 * Cuts entries into batches that each take about the same short time, however hard the puzzles are. An entry is one
 * puzzle, unless a subclass says otherwise.
 */
export class Batcher<Entry> {
  private size = 1;
  private index = 1;
  private offset = 0;
  /** The very first puzzle waits here until it is known whether it came alone. */
  private held?: EntryBatch<Entry>;

  /** Learns from a finished batch. */
  pace(count: number, seconds: number): void {
    const fitting = Math.ceil((count * BATCH_SECONDS) / seconds);
    this.size = Math.min(fitting, GROWTH * Math.max(this.size, count), MOST_PUZZLES);
  }

  /** The batches of some entries, which were read from so many bytes. */
  *add(source: string, entries: readonly Entry[], bytes: number): Generator<EntryBatch<Entry>, void> {
    const total = entries.reduce((sum, entry) => sum + this.countOf(entry), 0);
    if (total === 0) this.offset += bytes;
    for (const [part, count] of this.cut(entries, () => this.size)) {
      const share = (bytes * count) / total;
      this.offset += share;
      const { index, offset, held } = this;
      const batch = this.completed({
        source,
        index,
        entries: part,
        count,
        alone: false,
        offset,
        bytes: share,
      });
      this.index += count;
      this.held = index === 1 && total === 1 ? batch : undefined;
      if (held) yield held;
      if (!this.held) yield batch;
    }
  }

  /** The batches for so many lines of a file, which come next. They do not count as read until they are skipped. */
  ranges(source: string, range: FileRange, count: number): Iterable<EntryBatch<Entry>> {
    const bytes = count * range.format.length;
    const { index, offset } = this;
    const whole = { source, index, entries: [], range, count, alone: false, offset: offset + bytes, bytes };
    return partsOfRange(this.completed(whole), range, () => this.size);
  }

  skip(count: number, bytes: number): void {
    this.index += count;
    this.offset += bytes;
  }

  /** Gives up waiting for a second puzzle. */
  *release(): Generator<EntryBatch<Entry>, void> {
    const { held } = this;
    this.held = undefined;
    if (held) yield { ...held, alone: true };
  }

  /** The parts of a batch that has proved slow. */
  split(batch: EntryBatch<Entry>): EntryBatch<Entry>[] {
    return this.partsOf(batch, 1);
  }

  /** For a batch whose results have been used. */
  recycle(_batch: EntryBatch<Entry>): void {}

  protected countOf(_entry: Entry): number {
    return 1;
  }

  protected endsBatch(_entry: Entry): boolean {
    return false;
  }

  /** So many of the puzzles of an entry, from its `first`. */
  protected partOf(entry: Entry, _first: number, _count: number): Entry {
    return entry;
  }

  /** Sees each new batch, in order, and may add to it. */
  protected completed(batch: EntryBatch<Entry>): EntryBatch<Entry> {
    return batch;
  }

  protected partsOf(batch: EntryBatch<Entry>, size: number): EntryBatch<Entry>[] {
    if (batch.range) return [...partsOfRange(batch, batch.range, () => size)];
    let { index } = batch;
    let offset = batch.offset - batch.bytes;
    return Array.from(
      this.cut(batch.entries, () => size),
      ([entries, count]) => {
        const bytes = (batch.bytes * count) / batch.count;
        offset += bytes;
        index += count;
        return { ...batch, index: index - count, entries, count, offset, bytes };
      },
    );
  }

  /** The size is asked for again and again, since it changes as the first parts are finished. */
  private *cut(
    entries: readonly Entry[],
    size: () => number,
  ): Generator<[entries: Entry[], count: number], void> {
    let part: Entry[] = [];
    let count = 0;
    for (const entry of entries) {
      for (let first = 0, end = this.countOf(entry); first < end; ) {
        const taken = Math.min(end - first, Math.max(1, size() - count));
        part.push(this.partOf(entry, first, taken));
        first += taken;
        count += taken;
        if (count < size() && part.length < MOST_ENTRIES && !this.endsBatch(entry)) continue;
        yield [part, count];
        part = [];
        count = 0;
      }
    }
    if (count > 0) yield [part, count];
  }
}

function* partsOfRange<Entry>(
  batch: EntryBatch<Entry>,
  range: FileRange,
  size: () => number,
): Generator<EntryBatch<Entry>, void> {
  const { length } = range.format;
  for (let first = 0, count = 0; first < batch.count; first += count) {
    count = Math.min(size(), batch.count - first);
    yield {
      ...batch,
      index: batch.index + first,
      range: { ...range, position: range.position + first * length, line: range.line + first },
      count,
      offset: batch.offset - (batch.count - first - count) * length,
      bytes: count * length,
    };
  }
}
