/** Reads sources of puzzles of any game, cuts them into batches and runs a task on those, over threads and in order. */

import { InputError } from '../runtime/errors.ts';
import { yieldIfDue } from '../runtime/event-loop.ts';
import { type EntryParser, SourceReader } from '../text/source-reader.ts';
import type { Batcher, EntryBatch } from './batcher.ts';
import { type PoolOptions, runOrdered } from './pool.ts';
import { SILENCE, withSilences } from './silence.ts';
import type { Task } from './task.ts';

/** A piece of a text, or texts that are one puzzle each. */
export type Chunk = Uint8Array | readonly string[];

export interface Source {
  readonly name: string;
  /** A chunk may be changed once the next is asked for. */
  readonly chunks: AsyncIterable<Chunk> | Iterable<Chunk>;
  /** Added to the message of whatever cannot be read in it. */
  readonly excuse?: string;
  /** Lets go of a stream that is no longer wanted, even while it is waiting for data. */
  readonly close?: () => void;
}

export interface SourceOptions extends Pick<PoolOptions, 'threads' | 'signal' | 'leastSeconds'> {
  /** Hears of a source that cannot be read to its end, after which the next is read. By default that throws. */
  readonly onBadSource?: (error: InputError) => void;
}

/** What cannot be read is of the kind `invalid`, and has a message. */
interface SourceEntry {
  readonly kind: string;
  readonly message?: string;
}

/** How the puzzles of a game are read. */
export interface SourceFormat<Entry> {
  newParser(): EntryParser<Entry>;
  /** One puzzle for each text, as if they stood one a line from `line` on. */
  readList(texts: readonly string[], line: number): Entry[];
}

/** The `batches` that a `batcher` cuts from some `sources`. */
interface BatchSupply<Entry> {
  readonly sources: readonly Source[];
  readonly batches: AsyncIterable<EntryBatch<Entry>>;
  readonly batcher: Batcher<Entry>;
}

export async function* runOnBatches<Settings, Entry, Output>(
  task: Task<Settings, EntryBatch<Entry>, Output>,
  settings: Settings,
  { sources, batches, batcher }: BatchSupply<Entry>,
  { threads, signal, leastSeconds }: SourceOptions,
): AsyncGenerator<Output, void> {
  try {
    yield* runOrdered(task, settings, batches, {
      threads,
      signal,
      leastSeconds,
      onTimed: (batch, seconds) => batcher.pace(batch.count, seconds),
      onUsed: (batch) => batcher.recycle(batch),
      splitting: { canSplit: ({ count }) => count > 1, split: (batch) => batcher.split(batch) },
    });
  } finally {
    for (const source of sources) source.close?.();
  }
}

export async function* readSources<Entry extends SourceEntry>(
  sources: readonly Source[],
  format: SourceFormat<Entry>,
  batcher: Batcher<Entry>,
  onBadSource: SourceOptions['onBadSource'],
): AsyncGenerator<EntryBatch<Entry>, void> {
  for (const source of sources) {
    try {
      yield* readSource(source, format, batcher);
    } catch (error) {
      yield* batcher.release();
      if (!(error instanceof InputError && onBadSource)) throw error;
      onBadSource(error);
    }
  }
  yield* batcher.release();
}

async function* readSource<Entry extends SourceEntry>(
  { name, chunks, excuse }: Source,
  format: SourceFormat<Entry>,
  batcher: Batcher<Entry>,
): AsyncGenerator<EntryBatch<Entry>, void> {
  const reader = new SourceReader(format.newParser());
  const excused = (entry: Entry): Entry =>
    entry.kind === 'invalid' ? { ...entry, message: `${entry.message} (${excuse})` } : entry;

  async function* inSteps(read: () => Iterable<Entry[]>, bytes = 0): AsyncGenerator<EntryBatch<Entry>, void> {
    try {
      for (const entries of read()) {
        yield* batcher.add(name, excuse ? entries.map(excused) : entries, bytes);
        bytes = 0;
        // A long file may hold no puzzle, and then nothing else lets a signal in.
        await yieldIfDue();
      }
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
    }
  }

  let listed = 0;
  for await (const chunk of withSilences(chunks)) {
    if (chunk === SILENCE) {
      yield* inSteps(() => reader.idle());
      yield* batcher.release();
    } else if (chunk instanceof Uint8Array) {
      yield* inSteps(() => reader.push(chunk), chunk.length);
    } else {
      yield* inSteps(() => [format.readList(chunk, listed + 1)]);
      listed += chunk.length;
    }
  }
  yield* inSteps(() => reader.end());
}

/** The results of batches, one by one. */
export async function* eachOf<Result>(
  batches: AsyncIterable<readonly Result[]>,
  signal: AbortSignal | undefined,
): AsyncGenerator<Result, void> {
  for await (const results of batches) {
    for (const result of results) {
      signal?.throwIfAborted();
      yield result;
    }
  }
}
