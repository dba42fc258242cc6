/** The `progress` field of a game that `play` printed: `{"entries": "4....", "marks": ",,,49,..."}`. */

import { Fault } from '../../runtime/errors.ts';
import { isObject, type JsonObject } from '../../text/records.ts';
import { quote } from '../../text/wording.ts';
import type { GameProgress } from '../model/progress.ts';
import { cellName, digitBit, type Puzzle } from '../model/puzzle.ts';
import type { ReadOutcome } from './entry.ts';

export function withSavedProgress(puzzle: Puzzle, saved: unknown): ReadOutcome {
  // Other programs' records use the name for other things, such as a percentage.
  if (!isObject(saved) || typeof saved.entries !== 'string') return puzzle;
  const progress = readSavedProgress(saved, puzzle);
  return progress instanceof Fault ? progress : { ...puzzle, progress };
}

function readSavedProgress(saved: JsonObject, { layout, clues, symbols }: Puzzle): GameProgress | Fault {
  const entries = [...String(saved.entries)].map((symbol) => (symbol === '.' ? '' : symbol));
  const marks = saved.marks === undefined ? entries.map(() => '') : String(saved.marks).split(',');
  for (const [name, cells] of Object.entries({ entries, marks })) {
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
  return {
    entries: Uint8Array.from(entries, digitOf),
    marks: Uint32Array.from(marks, (text) =>
      [...text].reduce((mask, symbol) => mask | digitBit(digitOf(symbol)), 0),
    ),
  };
}
