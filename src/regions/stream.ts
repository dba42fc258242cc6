/** Runs a task on the region boards of some sources, over threads and in order. */

import { Batcher, type EntryBatch } from '../pipeline/batcher.ts';
import {
  readSources,
  runOnBatches,
  type Source,
  type SourceFormat,
  type SourceOptions,
  type SourceReader,
} from '../pipeline/sources.ts';
import type { Task } from '../pipeline/task.ts';
import { InputError } from '../runtime/errors.ts';
import { Transcoder } from '../text/encoding.ts';
import { MAX_DOCUMENT_SIZE, TOO_LARGE } from '../text/limits.ts';
import type { BoardEntry } from './input/build.ts';
import { BoardReader, readOneBoard } from './input/reader.ts';
import type { BoardItem } from './output/result.ts';

export type BoardBatch = EntryBatch<BoardEntry>;

const LINES_PER_STEP = 500;

/** Cuts bytes into the lines that a `BoardReader` takes. */
class BoardSourceReader implements SourceReader<BoardEntry> {
  private readonly transcoder = new Transcoder();
  private readonly decoder = new TextDecoder();
  private readonly reader = new BoardReader();
  private line = 0;
  /** The start of a line whose end has not come yet. */
  private partial = '';
  private charactersSinceEntry = 0;

  pushInSteps(chunk: Uint8Array): Iterable<BoardEntry[]> {
    return this.read(this.decoder.decode(this.transcoder.push(chunk), { stream: true }));
  }

  idle(): BoardEntry[] {
    this.reader.idle();
    return this.reader.take();
  }

  *endInSteps(): Iterable<BoardEntry[]> {
    yield* this.read(`${this.decoder.decode(this.transcoder.end())}\n`);
    this.reader.end();
    yield this.reader.take();
  }

  private *read(text: string): Iterable<BoardEntry[]> {
    if (text.includes('\0')) throw new InputError('the input is binary, not text');
    this.charactersSinceEntry += text.length;
    if (this.charactersSinceEntry > MAX_DOCUMENT_SIZE)
      throw new InputError(`a board or document ${TOO_LARGE}`);
    // A carriage return at the very end may be half of a line end.
    const lines = (this.partial + text).split(/\r\n|\n|\r(?!$)/);
    this.partial = lines.pop() ?? '';
    for (let first = 0; first < lines.length; first += LINES_PER_STEP) {
      for (const line of lines.slice(first, first + LINES_PER_STEP)) this.reader.read(++this.line, line);
      const entries = this.reader.take();
      if (entries.length > 0) this.charactersSinceEntry = 0;
      yield entries;
    }
  }
}

const BOARD_FORMAT: SourceFormat<BoardEntry> = {
  newReader: () => new BoardSourceReader(),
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
