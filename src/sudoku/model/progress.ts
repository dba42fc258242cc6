/** What a player has written on a puzzle, and the ways to change it. No function here changes its arguments. */

import { geometryOf } from './geometry.ts';
import { allDigits, type Candidates, digitBit, type Grid, type Puzzle, unseenDigits } from './puzzle.ts';

export interface GameProgress {
  /** The player's digits. A cell with a clue has none. */
  readonly entries: Grid;
  /** The player's pencil marks, or 0 for a cell without any. One mark alone is still a mark, and no entry. */
  readonly marks: Candidates;
}

export const noProgress = ({ clues }: Puzzle): GameProgress => ({
  entries: new Uint8Array(clues.length),
  marks: new Uint32Array(clues.length),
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

/** Writes a digit, and erases it from the pencil marks of the cells that it now rules it out of. */
export function withEntry(
  { layout }: Puzzle,
  progress: GameProgress,
  cell: number,
  digit: number,
): GameProgress {
  const marks = progress.marks.slice();
  for (const peer of geometryOf(layout).peers[cell]) marks[peer] &= ~digitBit(digit);
  return { entries: progress.entries.with(cell, digit), marks };
}

export const withMarks = (progress: GameProgress, cell: number, mask: number): GameProgress => ({
  ...progress,
  marks: progress.marks.with(cell, mask),
});

/** Erases the cell's entry, which brings back the pencil marks under it; or else those marks. */
export const withErased = (progress: GameProgress, cell: number): GameProgress =>
  progress.entries[cell] === 0
    ? withMarks(progress, cell, 0)
    : { ...progress, entries: progress.entries.with(cell, 0) };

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
