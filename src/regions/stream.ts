/** Runs a task on the region boards of some sources, over threads and in order. */

import { Batcher, type EntryBatch } from '../pipeline/batcher.ts';
import {
  readSources,
  runOnBatches,
  type Source,
  type SourceFormat,
  type SourceOptions,
} from '../pipeline/sources.ts';
import type { Task } from '../pipeline/task.ts';
import type { BoardEntry } from './input/build.ts';
import { BoardParser, readOneBoard } from './input/reader.ts';
import type { BoardItem } from './output/result.ts';

export type BoardBatch = EntryBatch<BoardEntry>;

const BOARD_FORMAT: SourceFormat<BoardEntry> = {
  newParser: () => new BoardParser(),
  readList: (texts, line) => texts.map((text, at) => ({ ...readOneBoard(text), line: line + at })),
};

export const readBoardBatches = (
  sources: readonly Source[],
  { onBadSource }: SourceOptions,
  batcher = new Batcher<BoardEntry>(),
): AsyncGenerator<BoardBatch, void> => readSources(sources, BOARD_FORMAT, batcher, onBadSource);

export function runOnBoards<Settings, Output>(
  task: Task<Settings, BoardBatch, Output>,
  settings: Settings,
  sources: readonly Source[],
  options: SourceOptions,
): AsyncGenerator<Output, void> {
  const batcher = new Batcher<BoardEntry>();
  return runOnBatches(
    task,
    settings,
    { sources, batches: readBoardBatches(sources, options, batcher), batcher },
    options,
  );
}

export const boardItemsOf = ({ source, index, alone, entries }: BoardBatch): BoardItem[] =>
  entries.map((entry, at) => ({ source, index: index + at, alone, entry }));
