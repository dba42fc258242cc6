/** Where puzzles come from: a file, a stream or a list, as chunks that may keep us waiting. */

import { nextTurn } from '#host/clock';
import type { PictureReading } from '../picture/reading.ts';
import { decompressed } from './gzip.ts';
import type { RegularFile } from './ranges.ts';

/** A piece of a text, or texts that are one puzzle each. */
export type Chunk = Uint8Array | readonly string[];

export interface Source {
  readonly name: string;
  /** A chunk may be changed once the next is asked for. */
  readonly chunks: AsyncIterable<Chunk> | Iterable<Chunk>;
  /** Where the chunks come from, if any thread can read there. */
  readonly file?: RegularFile;
  /** Added to the message of whatever cannot be read in it. */
  readonly excuse?: string;
  /** Lets go of a stream that is no longer wanted, even while it is waiting for data. */
  readonly close?: () => void;
  readonly isPicture?: boolean;
  /** In place of the chunks, once a picture of so many bytes has been read. */
  readonly picture?: { readonly reading: PictureReading; readonly bytes: number };
}

export const SILENCE = Symbol('silence');

/** Long enough for a busy writer's next piece, and short enough that one who waits for an answer hardly notices. */
const SILENCE_MS = 40;

/** The chunks of a stream, with `SILENCE` wherever it keeps us waiting. */
export async function* withSilences<Chunk>(
  chunks: AsyncIterable<Chunk> | Iterable<Chunk>,
  milliseconds = SILENCE_MS,
): AsyncGenerator<Chunk | typeof SILENCE, void> {
  if (!(Symbol.asyncIterator in chunks)) return yield* chunks;
  const iterator = chunks[Symbol.asyncIterator]();
  try {
    for (;;) {
      const pending = iterator.next();
      if (await outlasts(pending, milliseconds)) yield SILENCE;
      const next = await pending;
      if (next.done) return;
      yield next.value;
    }
  } finally {
    // Not awaited: a stream that is waiting for data would keep us waiting too.
    iterator.return?.().catch(() => {});
  }
}

function outlasts(pending: Promise<unknown>, milliseconds: number): Promise<boolean> {
  return new Promise((resolve) => {
    // After a stretch of work the timer is overdue although data is waiting, so the stream gets one more turn.
    const timer = setTimeout(() => nextTurn().then(() => resolve(true)), milliseconds);
    const settle = (): void => {
      clearTimeout(timer);
      resolve(false);
    };
    pending.then(settle, settle);
  });
}

/** The start of a source before it is read, for output whose form depends on the input. */
export interface Preview {
  /** The first chunks, decompressed. */
  readonly start: readonly Chunk[];
  /** Whether those are all that can be read of the source. */
  readonly isWhole: boolean;
  /** Takes the place of the source, and gives all of its chunks, and then any error. */
  readonly source: Source;
}

/** Reads about so many bytes, or fewer if the source falls silent: its writer may be waiting for an answer. */
export async function lookAhead(source: Source, bytes: number): Promise<Preview> {
  const rest = withSilences(source.chunks);
  const taken: Chunk[] = [];
  let failure: { error: unknown } | undefined;
  /** Unlike `rest`, it can be left without closing the source. */
  async function* taking(): AsyncGenerator<Chunk | typeof SILENCE, void> {
    try {
      for (let next = await rest.next(); !next.done; next = await rest.next()) {
        const chunk = next.value instanceof Uint8Array ? new Uint8Array(next.value) : next.value;
        if (chunk !== SILENCE) taken.push(chunk);
        yield chunk;
      }
    } catch (error) {
      failure = { error };
    }
  }

  const start: Chunk[] = [];
  let isWhole = true;
  let length = 0;
  try {
    for await (const chunk of decompressed(source.name, taking())) {
      if (chunk !== SILENCE) {
        start.push(chunk);
        length += chunk.length;
      }
      isWhole = chunk === SILENCE ? length === 0 : length < bytes;
      if (!isWhole) break;
    }
  } catch {
    // Bad gzip is reported when the source is read in earnest.
    isWhole = false;
  }

  async function* chunks(): AsyncGenerator<Chunk, void> {
    try {
      yield* taken;
      if (failure) throw failure.error;
      for await (const chunk of rest) if (chunk !== SILENCE) yield chunk;
    } finally {
      await rest.return();
    }
  }
  return { start, isWhole, source: { ...source, chunks: chunks() } };
}
