/** The `progress` field of a saved game: `{"entries": "4....", "marks": ",,,49,...", "corners": ",7,7,..."}`. */

import { Fault } from '../../runtime/errors.ts';
import { isObject, type JsonObject } from '../../text/records.ts';
import { quote } from '../../text/wording.ts';
import { maskOf } from '../constraints/digits.ts';
import type { GameProgress, MarkKind } from '../model/progress.ts';
import { cellName, gridText, marksTexts, type Puzzle } from '../model/puzzle.ts';
import type { ReadOutcome } from './entry.ts';

export interface SavedProgress {
  /** The player's digits, one character a cell, with `.` for the rest. */
  readonly entries: string;
  /** The pencil marks of each cell, with commas between. */
  readonly marks?: string;
  /** The corner marks, in the same form. */
  readonly corners?: string;
}

/** The field to add to a puzzle's record. It leaves out whatever the player has not written. */
export function progressField({ symbols }: Puzzle, progress: GameProgress): { progress?: SavedProgress } {
  const field = (kind: MarkKind): Partial<SavedProgress> =>
    progress[kind].some(Boolean) ? { [kind]: marksTexts(progress[kind], symbols).join(',') } : {};
  const { entries, marks, corners } = progress;
  if (![entries, marks, corners].some((written) => written.some(Boolean))) return {};
  return { progress: { entries: gridText(entries, symbols), ...field('marks'), ...field('corners') } };
}

export function withSavedProgress(puzzle: Puzzle, saved: unknown): ReadOutcome {
  // Other programs' records use the name for other things, such as a percentage.
  if (!isObject(saved) || typeof saved.entries !== 'string') return puzzle;
  const progress = readSavedProgress(saved, puzzle);
  return progress instanceof Fault ? progress : { ...puzzle, progress };
}

function readSavedProgress(saved: JsonObject, { layout, clues, symbols }: Puzzle): GameProgress | Fault {
  const entries = [...String(saved.entries)].map((symbol) => (symbol === '.' ? '' : symbol));
  const [marks, corners] = [saved.marks, saved.corners].map((text) =>
    text === undefined ? entries.map(() => '') : String(text).split(','),
  );
  for (const [name, cells] of Object.entries({ entries, marks, corners })) {
    if (cells.length !== clues.length) {
      return new Fault(`the saved ${name} cover ${cells.length} cells, but the puzzle has ${clues.length}`);
    }
    const bad = cells.findIndex(
      (text, cell) =>
        [...text].some((symbol) => !symbols.includes(symbol)) || (text !== '' && clues[cell] !== 0),
    );
    if (bad < 0) continue;
    const cause = clues[bad] === 0 ? `whose digits are ${symbols}` : 'which holds a clue';
    return new Fault(
      `the saved ${name} have ${quote(cells[bad])} in ${cellName(bad, layout.size)}, ${cause}`,
    );
  }
  const digitOf = (symbol: string): number => (symbol === '' ? 0 : symbols.indexOf(symbol) + 1);
  const maskIn = (text: string): number => maskOf([...text].map(digitOf));
  return {
    entries: Uint8Array.from(entries, digitOf),
    marks: Uint32Array.from(marks, maskIn),
    corners: Uint32Array.from(corners, maskIn),
  };
}
