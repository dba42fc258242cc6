/** Runs a task on the Sudokus of some sources, over threads and in order. */

import {
  readSources,
  runOnBatches,
  type Source,
  type SourceFormat,
  type SourceOptions,
} from '../pipeline/sources.ts';
import type { Task } from '../pipeline/task.ts';
import { TooLargeError } from '../runtime/errors.ts';
import { type Batch, itemsOf } from './batch.ts';
import { SudokuBatcher } from './batcher.ts';
import { type Question, solutionsNeeded } from './engines/solve.ts';
import type { Entry, ReadOptions } from './input/entry.ts';
import { SudokuParser } from './input/reader.ts';
import { readList } from './input/whole.ts';
import { isClassic } from './model/layout.ts';

export interface StreamOptions extends SourceOptions {
  readonly reading: ReadOptions;
  /** What the task will ask the fast engine. A puzzle that comes alone is then searched ahead, on all cores. */
  readonly question?: Question;
}

export function runOnPuzzles<Settings, Output>(
  task: Task<Settings, Batch, Output>,
  settings: Settings,
  sources: readonly Source[],
  options: StreamOptions,
): AsyncGenerator<Output, void> {
  const batcher = new SudokuBatcher();
  const batches = searchingAhead(readBatches(sources, options, batcher), options);
  return runOnBatches(task, settings, { sources, batches, batcher }, options);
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
  const { searchOnAllCores } = await import('./commands/solve/shared-search.ts');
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

export function readBatches(
  sources: readonly Source[],
  { reading, onBadSource }: StreamOptions,
  batcher = new SudokuBatcher(),
): AsyncGenerator<Batch, void> {
  const format: SourceFormat<Entry> = {
    newParser: () => new SudokuParser(reading),
    readList: (texts, line) => readList(texts, line, reading),
  };
  return readSources(sources, format, batcher, onBadSource);
}
