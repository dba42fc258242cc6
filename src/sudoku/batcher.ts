import { returnBytes } from '#host/buffers';
import { borrowedCopy } from '../runtime/borrowed-copy.ts';
import { type Batch, countOf, singlesOf } from './batch.ts';
import type { Puzzle } from './puzzle.ts';
import type { Entry, PlainRun } from './read/entry.ts';
import { partOfRun, puzzleOfRun } from './read/plain-run.ts';

/** Long enough to dwarf the cost of a message between threads, and short enough to share work evenly. */
const BATCH_SECONDS = 0.008;
/** Half of a megabyte of plain lines, which is what the command reads at a time. */
const MOST_PUZZLES = 6500;
/** A slow batch with many puzzles is cut into parts of this size before it is cut into single ones. */
const PART_PUZZLES = 256;
/** Entries other than runs are objects, and cost far more memory for each puzzle. */
const MOST_ENTRIES = 256;
const GROWTH = 4;

/** Cuts entries into batches that each take about the same short time, however hard the puzzles are. */
export class Batcher {
  private size = 1;
  private index = 1;
  private offset = 0;
  private previous?: Puzzle;
  /** The very first puzzle waits here until it is known whether it came alone. */
  private held?: Batch;

  /** Learns from a finished batch. */
  pace(count: number, seconds: number): void {
    const fitting = Math.ceil((count * BATCH_SECONDS) / seconds);
    this.size = Math.min(fitting, GROWTH * Math.max(this.size, count), MOST_PUZZLES);
  }

  /** The batches of some entries, which were read from so many bytes. */
  *add(source: string, entries: readonly Entry[], bytes: number): Generator<Batch, void> {
    const total = entries.reduce((sum, entry) => sum + countOf(entry), 0);
    if (total === 0) this.offset += bytes;
    for (const [part, count] of cut(entries, () => this.size)) {
      const share = (bytes * count) / total;
      this.offset += share;
      const { index, previous, offset, held } = this;
      const batch = { source, index, entries: part, count, alone: false, previous, offset, bytes: share };
      this.index += count;
      this.previous = lastPuzzle(part) ?? previous;
      this.held = index === 1 && total === 1 ? batch : undefined;
      if (held) yield held;
      if (!this.held) yield batch;
    }
  }

  /** Gives up waiting for a second puzzle. */
  *release(): Generator<Batch, void> {
    const { held } = this;
    this.held = undefined;
    if (held) yield { ...held, alone: true };
  }
}

/** The parts of a batch that has proved slow. */
export function partsOf(batch: Batch): Batch[] {
  if (batch.count <= 4 * PART_PUZZLES) return singlesOf(batch);
  let { index, previous } = batch;
  let offset = batch.offset - batch.bytes;
  return Array.from(
    cut(batch.entries, () => PART_PUZZLES),
    ([entries, count]) => {
      const bytes = (batch.bytes * count) / batch.count;
      offset += bytes;
      const part = { ...batch, index, entries, count, previous, offset, bytes };
      index += count;
      previous = lastPuzzle(entries) ?? previous;
      return part;
    },
  );
}

/** The size is asked for again and again, since it changes as the first parts are finished. */
function* cut(
  entries: readonly Entry[],
  size: () => number,
): Generator<[entries: Entry[], count: number], void> {
  let part: Entry[] = [];
  let count = 0;
  for (const entry of entries) {
    for (let first = 0; first < countOf(entry); ) {
      const taken = Math.min(countOf(entry) - first, Math.max(1, size() - count));
      part.push(entry.kind === 'run' ? copyOf(partOfRun(entry, first, taken)) : entry);
      first += taken;
      count += taken;
      if (count < size() && part.length < MOST_ENTRIES) continue;
      yield [part, count];
      part = [];
      count = 0;
    }
  }
  if (count > 0) yield [part, count];
}

/** A copy, because the chunk that the run lies in may be used again. */
const copyOf = (run: PlainRun): PlainRun => ({ ...run, bytes: borrowedCopy(run.bytes) });

/** For a batch whose results have been used. */
export function recycle({ entries }: Batch): void {
  for (const entry of entries) if (entry.kind === 'run') returnBytes(entry.bytes);
}

function lastPuzzle(entries: readonly Entry[]): Puzzle | undefined {
  const entry = entries.findLast(({ kind }) => kind !== 'invalid');
  if (entry?.kind === 'run') return puzzleOfRun(entry, entry.count - 1);
  return entry?.kind === 'puzzle' ? entry.puzzle : undefined;
}
