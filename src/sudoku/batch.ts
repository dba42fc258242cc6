/** Batches of Sudokus, in which a run of plain lines is one entry that holds many puzzles. */

import { returnBytes } from '#host/buffers';
import { Batcher, type EntryBatch, type PlacedEntry } from '../pipeline/batch.ts';
import { borrowedCopy } from '../runtime/borrowed-copy.ts';
import type { SearchOutcome } from './engines/engine.ts';
import type { Answer } from './engines/solve.ts';
import type { Entry, InvalidEntry, PlainRun, PuzzleEntry } from './input/entry.ts';
import { entryOfRun, partOfRun } from './input/plain-run.ts';
import type { Puzzle } from './model/puzzle.ts';

export interface Batch extends EntryBatch<Entry> {
  /** For a puzzle that came alone: its search, if that has been made ahead, on all cores. */
  readonly searched?: SearchOutcome;
  /** The last readable puzzle before it. */
  readonly previous?: Puzzle;
}

/** One puzzle, good or bad, with its place in the input. */
export interface Item extends PlacedEntry<PuzzleEntry | InvalidEntry>, Pick<Batch, 'searched' | 'previous'> {
  /** The answer, if the bulk solver has found it already. */
  readonly answer?: Answer;
}

export const countOf = (entry: Entry): number => (entry.kind === 'run' ? entry.count : 1);

export function* itemsOf({
  source,
  index,
  entries,
  alone,
  searched,
  previous,
}: Batch): Generator<Item, void> {
  for (const whole of entries) {
    for (let k = 0; k < countOf(whole); k++) {
      const entry = whole.kind === 'run' ? entryOfRun(whole, k) : whole;
      yield { source, index: index++, alone, searched, previous, entry };
      if (entry.kind === 'puzzle') previous = entry.puzzle;
    }
  }
}

/** Puzzle `k` of an entry, before which the batch has `first` others. */
export const itemAt = ({ source, index }: Batch, entry: Entry, first: number, k: number): Item => ({
  source,
  index: index + first + k,
  alone: false,
  entry: entry.kind === 'run' ? entryOfRun(entry, k) : entry,
});

/** The items of a batch, but for its runs, of which `ofRun` yields the items that it has not dealt with in bulk. */
export function* itemsAfterBulk(
  batch: Batch,
  ofRun: (run: PlainRun, part: Batch) => Iterable<Item>,
): Generator<Item, void> {
  let { index } = batch;
  for (const entry of batch.entries) {
    const part = { ...batch, index, entries: [entry] };
    yield* entry.kind === 'run' && !batch.alone ? ofRun(entry, part) : itemsOf(part);
    index += countOf(entry);
  }
}

/** A batch for each puzzle of a batch. */
function singlesOf(batch: Batch): Batch[] {
  const bytes = batch.bytes / batch.count;
  return Array.from(itemsOf(batch), ({ entry, ...place }, k) => ({
    ...batch,
    ...place,
    entries: [entry],
    count: 1,
    offset: batch.offset - (batch.count - 1 - k) * bytes,
    bytes,
  }));
}

/** The item with another puzzle in the place of its own, if there is one. What was said of the old one is dropped. */
export function withPuzzle(item: Item, puzzle: Puzzle | undefined): Item {
  if (!puzzle) return item;
  const { entry } = item;
  const passedOver = entry.kind === 'puzzle' && entry.annotations?.passedOver;
  const annotations = passedOver ? { unread: passedOver, passedOver } : undefined;
  return {
    ...item,
    entry: {
      kind: 'puzzle',
      line: entry.line,
      puzzle: passedOver ? { ...puzzle, unread: passedOver } : puzzle,
      annotations,
    },
  };
}

/** A slow batch with many puzzles is cut into parts of this size before it is cut into single ones. */
const PART_PUZZLES = 256;

/** Also cuts runs of plain lines, and tells each batch the puzzle before it. */
export class SudokuBatcher extends Batcher<Entry> {
  private previous?: Puzzle;

  override split(batch: Batch): Batch[] {
    if (batch.count <= 4 * PART_PUZZLES) return batch.range ? super.split(batch) : singlesOf(batch);
    let { previous } = batch;
    return this.partsOf(batch, PART_PUZZLES).map((part) => {
      const placed = { ...part, previous };
      previous = lastPuzzle(part.entries) ?? previous;
      return placed;
    });
  }

  override recycle({ entries }: Batch): void {
    for (const entry of entries) if (entry.kind === 'run') returnBytes(entry.bytes);
  }

  protected override countOf(entry: Entry): number {
    return countOf(entry);
  }

  /** One variant may take a thousand times as long as the last, and a slow batch loses its work when it is split. */
  protected override endsBatch(entry: Entry): boolean {
    if (entry.kind !== 'puzzle') return false;
    const { size, cages, constraints } = entry.puzzle.layout;
    return size >= 9 && cages.length + constraints.length > 0;
  }

  protected override partOf(entry: Entry, first: number, count: number): Entry {
    if (entry.kind !== 'run') return entry;
    const run = partOfRun(entry, first, count);
    // A copy, because the chunk that the run lies in may be used again.
    return { ...run, bytes: borrowedCopy(run.bytes) };
  }

  protected override completed(batch: Batch): Batch {
    const { previous } = this;
    this.previous = lastPuzzle(batch.entries) ?? previous;
    return { ...batch, previous };
  }
}

function lastPuzzle(entries: readonly Entry[]): Puzzle | undefined {
  const entry = entries.findLast(({ kind }) => kind !== 'invalid');
  if (entry?.kind === 'run') return entryOfRun(entry, entry.count - 1).puzzle;
  return entry?.kind === 'puzzle' ? entry.puzzle : undefined;
}
