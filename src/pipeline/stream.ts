/** Reads sources of puzzles of any game, cuts them into batches and runs a task on those, over threads and in order. */

import { InputError, withPlace } from '../runtime/errors.ts';
import { yieldIfDue } from '../runtime/pausable.ts';
import { SourceReader } from '../text/source-reader.ts';
import type { Batcher } from './batch.ts';
import type { BatchOf, Game, GameTypes } from './game.ts';
import { decompressed } from './gzip.ts';
import { type FinishedJob, type PoolOptions, runJobs } from './pool.ts';
import type { AssumedLines } from './ranges.ts';
import { type Chunk, SILENCE, type Source, withSilences } from './source.ts';
import type { Task } from './task.ts';

export interface StreamOptions<T extends GameTypes>
  extends Pick<PoolOptions<BatchOf<T>>, 'threads' | 'signal' | 'leastSeconds' | 'forWorker'> {
  readonly reading: T['Reading'];
  /** Hears of a source that cannot be read to its end, after which the next is read. By default that throws. */
  readonly onBadSource?: (error: InputError) => void;
  /** The task can read the `range` of a batch, and gives no output if that is not as assumed. */
  readonly inRanges?: boolean;
  /** Sees each batch on the calling thread, in order, before any work on it, and may add to it. */
  readonly ahead?: (batch: BatchOf<T>) => BatchOf<T> | Promise<BatchOf<T>>;
}

/** Each batch with its output. The batch is good until the next is asked for. */
export async function* runOnPuzzles<T extends GameTypes, Settings, Output>(
  game: Game<T>,
  task: Task<Settings, BatchOf<T>, Output>,
  settings: Settings,
  sources: readonly Source[],
  stream: StreamOptions<T>,
): AsyncGenerator<FinishedJob<BatchOf<T>, Output>, void> {
  const { threads, signal, leastSeconds, forWorker } = stream;
  const batcher = game.newBatcher();
  const parts = readSources(game, sources, stream, batcher);
  let assumed: AssumedLines<T['Entry']> | undefined;

  /** Ends early at a range that is not as assumed. It leaves `parts` open, to go on from there. */
  async function* batches(): AsyncGenerator<BatchOf<T>, void> {
    for (let next = await parts.next(); !next.done; next = await parts.next()) {
      if ('outcome' in next.value) {
        assumed = next.value;
        yield* assumed.batches;
        if (!(await assumed.outcome)) return;
      } else {
        yield stream.ahead?.(next.value) ?? next.value;
      }
    }
  }

  const options: PoolOptions<BatchOf<T>> = {
    threads,
    signal,
    leastSeconds,
    forWorker,
    onTimed: (batch, seconds) => batcher.pace(batch.count, seconds),
    splitting: { canSplit: ({ count }) => count > 1, split: (batch) => batcher.split(batch) },
  };
  try {
    // Void ranges end their pool: under the wrong rules, a puzzle might keep its thread for ever.
    for (let isRefuted = true; isRefuted; ) {
      isRefuted = false;
      for await (const job of runJobs(task, settings, batches(), options)) {
        isRefuted = job.input.range !== undefined && job.output === undefined;
        if (isRefuted) break;
        if (job.input.range) assumed?.confirm(job.input.count);
        yield job;
        batcher.recycle(job.input);
      }
      assumed?.refute();
    }
  } finally {
    // Not awaited: a stream that is waiting for data would keep us waiting too.
    parts.return().catch(() => {});
    for (const source of sources) source.close?.();
  }
}

/** Each batch is one puzzle. */
export async function* readBatches<T extends GameTypes>(
  game: Game<T>,
  sources: readonly Source[],
  stream: Omit<StreamOptions<T>, 'inRanges'>,
): AsyncGenerator<BatchOf<T>, void> {
  for await (const batch of readSources(game, sources, stream, game.newBatcher()))
    if (!('outcome' in batch)) yield stream.ahead?.(batch) ?? batch;
}

type BatchOrLines<T extends GameTypes> = BatchOf<T> | AssumedLines<T['Entry']>;

async function* readSources<T extends GameTypes>(
  game: Game<T>,
  sources: readonly Source[],
  stream: StreamOptions<T>,
  batcher: Batcher<T['Entry']>,
): AsyncGenerator<BatchOrLines<T>, void> {
  const { onBadSource } = stream;
  for await (const source of game.withPictures?.(sources, stream) ?? sources) {
    try {
      yield* readSource(game, source, stream, batcher);
    } catch (error) {
      yield* batcher.release();
      if (!(error instanceof InputError && onBadSource)) throw error;
      onBadSource(error);
    }
  }
  yield* batcher.release();
}

async function* readSource<T extends GameTypes>(
  game: Game<T>,
  { name, chunks, file, excuse, picture }: Source,
  { reading, inRanges }: StreamOptions<T>,
  batcher: Batcher<T['Entry']>,
): AsyncGenerator<BatchOrLines<T>, void> {
  if (picture) {
    const { text } = picture.reading;
    // The options that say where in a text the puzzle stands do not apply.
    const entry =
      typeof text === 'string'
        ? game.readOne(text, { ...reading, field: undefined, inputFormat: undefined })
        : game.newParser(reading).refusal(1, text.fault);
    return yield* batcher.add(name, [{ ...entry, picture: picture.reading }], picture.bytes);
  }
  // A list needs none.
  let reader: SourceReader<T['Entry']> | undefined;
  const excused = (entry: T['Entry']): T['Entry'] =>
    entry.kind === 'invalid' ? { ...entry, message: `${entry.message} (${excuse})` } : entry;

  async function* inSteps(steps: Iterable<T['Entry'][]>, bytes = 0): AsyncGenerator<BatchOf<T>, void> {
    try {
      for (const entries of steps) {
        yield* batcher.add(name, excuse ? entries.map(excused) : entries, bytes);
        bytes = 0;
        // A long file may hold no puzzle, and then nothing else lets a signal in.
        await yieldIfDue();
      }
    } catch (error) {
      throw withPlace(name, error);
    }
  }

  // Progress is measured in the source's own bytes, and only the source can fall silent, not its decompressor.
  let newBytes = 0;
  async function* measured(): AsyncGenerator<Chunk | typeof SILENCE, void> {
    for await (const chunk of withSilences(chunks)) {
      if (chunk instanceof Uint8Array) newBytes += chunk.length;
      yield chunk;
    }
  }

  let listed = 0;
  try {
    for await (const chunk of decompressed(name, measured())) {
      if (chunk === SILENCE) {
        if (reader) yield* inSteps(reader.idle());
        yield* batcher.release();
      } else if (chunk instanceof Uint8Array) {
        reader ??= new SourceReader(game.newParser(reading));
        yield* inSteps(reader.push(chunk), newBytes);
        newBytes = 0;
        // Any other chunk was decompressed or read earlier, so the reader is not at the file's position.
        if (inRanges && chunk === file?.latest) yield* file.skipAhead(game, name, reader, batcher);
      } else {
        yield* inSteps([game.readList(chunk, listed + 1, reading)]);
        listed += chunk.length;
      }
    }
  } catch (error) {
    // A puzzle that only waited to see what follows it keeps its result.
    if (reader && !reader.hasRefused) yield* inSteps(reader.idle());
    throw error;
  }
  if (reader) yield* inSteps(reader.end());
}
