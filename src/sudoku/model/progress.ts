/** What a player has written on a puzzle, and the ways to change it. No function here changes its arguments. */

import { geometryOf } from './geometry.ts';
import { allDigits, type Candidates, digitBit, type Grid, type Puzzle, unseenDigits } from './puzzle.ts';

export interface GameProgress {
  /** The player's digits. A cell with a clue has none. */
  readonly entries: Grid;
  /** The player's pencil marks, or 0 for a cell without any. One mark alone is still a mark, and no entry. */
  readonly marks: Candidates;
  /** Corner marks note where a digit may go. They claim nothing about the rest of their cell, so no hint reads them. */
  readonly corners: Candidates;
}

export type MarkKind = 'marks' | 'corners';

export const noProgress = ({ clues }: Puzzle): GameProgress => ({
  entries: new Uint8Array(clues.length),
  marks: new Uint32Array(clues.length),
  corners: new Uint32Array(clues.length),
});

/** The clues and the entries together. */
export const digitsOnBoard = ({ clues }: Puzzle, { entries }: GameProgress): Grid =>
  clues.map((clue, cell) => clue || entries[cell]);

/** The player's board as the tutor takes it, where a cell without pencil marks may hold any digit. */
export function playerGrid(puzzle: Puzzle, progress: GameProgress): Puzzle {
  const { marks } = progress;
  const clues = digitsOnBoard(puzzle, progress);
  const hasMarks = marks.some((mask, cell) => mask !== 0 && clues[cell] === 0);
  const candidates = hasMarks ? marks.map((mask) => mask || allDigits(puzzle.layout.size)) : undefined;
  return { ...puzzle, clues, candidates };
}

/** Writes a digit, and erases it from the marks of the cells that it now rules it out of. */
export function withEntry(
  { layout }: Puzzle,
  progress: GameProgress,
  cell: number,
  digit: number,
): GameProgress {
  const ruledOut = geometryOf(layout).peers[cell];
  const entries = progress.entries.with(cell, digit);
  return withoutMarks(
    { ...progress, entries },
    Array.from(ruledOut, (peer) => ({ cell: peer, digit })),
  );
}

export const withMarks = (
  progress: GameProgress,
  kind: MarkKind,
  cell: number,
  mask: number,
): GameProgress => ({
  ...progress,
  [kind]: progress[kind].with(cell, mask),
});

/** Erases some candidates from the marks of both kinds. */
export function withoutMarks(
  progress: GameProgress,
  candidates: readonly { cell: number; digit: number }[],
): GameProgress {
  const [marks, corners] = [progress.marks.slice(), progress.corners.slice()];
  for (const { cell, digit } of candidates) {
    marks[cell] &= ~digitBit(digit);
    corners[cell] &= ~digitBit(digit);
  }
  return { ...progress, marks, corners };
}

/** Erases the cell's entry, which brings back the marks under it; or else its marks, those of the `first` kind first. */
export function withErased(progress: GameProgress, cell: number, first: MarkKind = 'marks'): GameProgress {
  if (progress.entries[cell] !== 0) return { ...progress, entries: progress.entries.with(cell, 0) };
  const other = first === 'marks' ? 'corners' : 'marks';
  return withMarks(progress, progress[first][cell] === 0 ? other : first, cell, 0);
}

export const withMarksInCorners = ({ entries, marks, corners }: GameProgress): GameProgress => ({
  entries,
  marks: new Uint32Array(marks.length),
  corners: corners.map((mask, cell) => mask | marks[cell]),
});

/**
 * Pencils in every digit that the digits on the board allow. A cell that has marks already only loses those that
 * they rule out, so that the player's own eliminations stay.
 */
export function withMarksFilled(puzzle: Puzzle, progress: GameProgress): GameProgress {
  const digits = digitsOnBoard(puzzle, progress);
  const unseen = unseenDigits(puzzle.layout, digits);
  const marks = progress.marks.map((own, cell) => {
    if (digits[cell] !== 0) return own;
    const allowed = unseen[cell] & (puzzle.candidates?.[cell] ?? unseen[cell]);
    return own & allowed || allowed;
  });
  return { ...progress, marks };
}
