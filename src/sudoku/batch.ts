import type { EntryBatch } from '../pipeline/batcher.ts';
import type { SearchOutcome } from './engines/engine.ts';
import type { Entry, InvalidEntry, PlainRun, PuzzleEntry } from './input/entry.ts';
import { puzzleOfRun } from './input/plain-run.ts';
import type { Puzzle } from './model/puzzle.ts';

export interface Batch extends EntryBatch<Entry> {
  /** For a puzzle that came alone: its search, if that has been made ahead, on all cores. */
  readonly searched?: SearchOutcome;
  /** The last readable puzzle before it. */
  readonly previous?: Puzzle;
}

/** One puzzle, good or bad, with its place in the input. */
export interface Item extends Pick<Batch, 'source' | 'index' | 'alone' | 'previous'> {
  readonly entry: PuzzleEntry | InvalidEntry;
}

export const countOf = (entry: Entry): number => (entry.kind === 'run' ? entry.count : 1);

export const entryOfRun = (run: PlainRun, k: number): PuzzleEntry => ({
  kind: 'puzzle',
  line: run.line + k,
  puzzle: puzzleOfRun(run, k),
});

export function* itemsOf({ source, index, entries, alone, previous }: Batch): Generator<Item, void> {
  for (const whole of entries) {
    for (let k = 0; k < countOf(whole); k++) {
      const entry = whole.kind === 'run' ? entryOfRun(whole, k) : whole;
      yield { source, index: index++, alone, previous, entry };
      if (entry.kind === 'puzzle') previous = entry.puzzle;
    }
  }
}

/** A batch for each puzzle of a batch. */
export function singlesOf(batch: Batch): Batch[] {
  const bytes = batch.bytes / batch.count;
  return Array.from(itemsOf(batch), ({ entry, ...place }, k) => ({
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
  return { ...item, entry: { kind: 'puzzle', line: entry.line, puzzle, annotations } };
}
