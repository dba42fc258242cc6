/** Reads sources of puzzles, cuts them into batches and runs a task on those, over threads and in order. */
import { type PoolOptions, runOrdered } from '../parallel/pool.ts';
import type { Task } from '../parallel/task.ts';
import { InputError, TooLargeError } from '../runtime/errors.ts';
import { yieldIfDue } from '../runtime/event-loop.ts';
import { type Batch, itemsOf } from '../sudoku/batch.ts';
import { Batcher, partsOf, recycle } from '../sudoku/batcher.ts';
import { isClassic } from '../sudoku/layout.ts';
import type { Entry, ReadOptions } from '../sudoku/read/entry.ts';
import { PuzzleReader } from '../sudoku/read/reader.ts';
import { readList } from '../sudoku/read/whole.ts';
import { type Question, solutionsNeeded } from '../sudoku/solve.ts';
import { SILENCE, withSilences } from './silence.ts';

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

export interface StreamOptions extends Pick<PoolOptions, 'threads' | 'signal'> {
  readonly reading: ReadOptions;
  /** What the task will ask the fast engine. A puzzle that comes alone is then searched ahead, on all cores. */
  readonly question?: Question;
  /** Hears of a source that cannot be read to its end, after which the next is read. By default that throws. */
  readonly onBadSource?: (error: InputError) => void;
}

export async function* runOnPuzzles<Settings, Output>(
  task: Task<Settings, Batch, Output>,
  settings: Settings,
  sources: readonly Source[],
  options: StreamOptions,
): AsyncGenerator<Output, void> {
  const batcher = new Batcher();
  try {
    yield* runOrdered(task, settings, searchingAhead(readBatches(sources, options, batcher), options), {
      threads: options.threads,
      signal: options.signal,
      onTimed: (batch, seconds) => batcher.pace(batch.count, seconds),
      onUsed: recycle,
      splitting: { canSplit: ({ count }) => count > 1, split: partsOf },
    });
  } finally {
    for (const source of sources) source.close?.();
  }
}

async function* searchingAhead(
  batches: AsyncIterable<Batch>,
  options: StreamOptions,
): AsyncGenerator<Batch, void> {
  for await (const batch of batches) yield batch.alone ? await searchAhead(batch, options) : batch;
}

async function searchAhead(batch: Batch, { question, threads, signal }: StreamOptions): Promise<Batch> {
  const [{ entry }] = itemsOf(batch);
  // The first solution is that of the undivided search, which other threads cannot hasten.
  if (!question || question.goal === 'one' || entry.kind !== 'puzzle' || entry.annotations?.guess?.doubt)
    return batch;
  const { puzzle, annotations } = entry;
  // A drawing whose rules are guessed is only ever proved unique.
  const limit = annotations?.guess ? 2 : solutionsNeeded(question);
  if (limit === 2 && isClassic(puzzle.layout) && !puzzle.candidates) return batch;
  const { searchOnAllCores } = await import('./shared-search.ts');
  try {
    return {
      ...batch,
      searched: await searchOnAllCores(puzzle, limit, { threads, signal, timeout: question.timeout }),
    };
  } catch (error) {
    // The task will meet it too, and make a verdict of it.
    if (error instanceof TooLargeError) return batch;
    throw error;
  }
}

export async function* readBatches(
  sources: readonly Source[],
  { reading, onBadSource }: StreamOptions,
  batcher = new Batcher(),
): AsyncGenerator<Batch, void> {
  for (const source of sources) {
    try {
      yield* readSource(source, reading, batcher);
    } catch (error) {
      yield* batcher.release();
      if (!(error instanceof InputError && onBadSource)) throw error;
      onBadSource(error);
    }
  }
  yield* batcher.release();
}

async function* readSource(
  { name, chunks, excuse }: Source,
  reading: ReadOptions,
  batcher: Batcher,
): AsyncGenerator<Batch, void> {
  const reader = new PuzzleReader(reading);
  const excused = (entry: Entry): Entry =>
    entry.kind === 'invalid' ? { ...entry, message: `${entry.message} (${excuse})` } : entry;

  async function* inSteps(read: () => Iterable<Entry[]>, bytes = 0): AsyncGenerator<Batch, void> {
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
      yield* inSteps(() => [reader.idle()]);
      yield* batcher.release();
    } else if (chunk instanceof Uint8Array) {
      yield* inSteps(() => reader.pushInSteps(chunk), chunk.length);
    } else {
      yield* inSteps(() => [readList(chunk, listed + 1, reading)]);
      listed += chunk.length;
    }
  }
  yield* inSteps(() => reader.endInSteps());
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
