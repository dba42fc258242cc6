import { returnBytes } from '#host/buffers';
import { Batcher } from '../pipeline/batcher.ts';
import { borrowedCopy } from '../runtime/borrowed-copy.ts';
import { type Batch, countOf, singlesOf } from './batch.ts';
import type { Entry } from './input/entry.ts';
import { partOfRun, puzzleOfRun } from './input/plain-run.ts';
import type { Puzzle } from './model/puzzle.ts';

/** A slow batch with many puzzles is cut into parts of this size before it is cut into single ones. */
const PART_PUZZLES = 256;

/** Also cuts runs of plain lines, and tells each batch the puzzle before it. */
export class SudokuBatcher extends Batcher<Entry> {
  private previous?: Puzzle;

  override split(batch: Batch): Batch[] {
    if (batch.count <= 4 * PART_PUZZLES) return singlesOf(batch);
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
  if (entry?.kind === 'run') return puzzleOfRun(entry, entry.count - 1);
  return entry?.kind === 'puzzle' ? entry.puzzle : undefined;
}
