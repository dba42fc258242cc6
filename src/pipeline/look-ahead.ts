/** Shows the start of a source before it is read, for output whose form depends on the input. */

import { SILENCE, withSilences } from './silence.ts';
import type { Chunk, Source } from './sources.ts';

export interface Preview {
  /** The first chunks. */
  readonly start: readonly Chunk[];
  /** Whether those are all that can be read of the source. */
  readonly isWhole: boolean;
  /** Takes the place of the source, and gives all of its chunks, and then any error. */
  readonly source: Source;
}

/** Reads about so many bytes, or fewer if the source falls silent: its writer may be waiting for an answer. */
export async function lookAhead(source: Source, bytes: number): Promise<Preview> {
  const rest = withSilences(source.chunks);
  const start: Chunk[] = [];
  let isWhole = false;
  let failure: { error: unknown } | undefined;
  try {
    for (let length = 0; length < bytes; ) {
      const { done, value } = await rest.next();
      isWhole = done === true;
      if (done || (value === SILENCE && length > 0)) break;
      if (value === SILENCE) continue;
      start.push(value instanceof Uint8Array ? new Uint8Array(value) : value);
      length += value.length;
    }
  } catch (error) {
    failure = { error };
    isWhole = true;
  }

  async function* chunks(): AsyncGenerator<Chunk, void> {
    try {
      yield* start;
      if (failure) throw failure.error;
      for await (const chunk of rest) if (chunk !== SILENCE) yield chunk;
    } finally {
      await rest.return();
    }
  }
  return { start, isWhole, source: { ...source, chunks: chunks() } };
}
