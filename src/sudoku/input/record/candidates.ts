import { Fault } from '../../../runtime/errors.ts';
import { plainText } from '../../../text/lookalikes.ts';
import { isEmpty, isObject } from '../../../text/records.ts';
import { counted } from '../../../text/wording.ts';
import { cluesAmong, digitBit, type Puzzle } from '../../model/puzzle.ts';
import { readPencilMarks } from '../cells.ts';

/** Adds the pencil marks of a `candidates` field: for each cell, a string of symbols or a list of digits. */
export function withCandidates(puzzle: Puzzle, field: unknown): Puzzle | Fault {
  if (isEmpty(field) || typeof field === 'number') return puzzle;
  const { clues, symbols } = puzzle;
  const words = cellEntries(field, symbols.length).map((cell) => marksOfEntry(cell, symbols));
  if (words.length !== clues.length) {
    return new Fault(
      `"candidates" covers ${counted(words.length, 'cell')}, but the puzzle has ${clues.length}`,
    );
  }
  const marks = readPencilMarks(words, symbols);
  if (marks instanceof Fault) return new Fault(`in "candidates", ${marks.message}`);
  const candidates = marks.candidates.map((mask, cell) => (clues[cell] ? digitBit(clues[cell]) : mask));
  return { ...puzzle, candidates, clues: cluesAmong(candidates) };
}

function cellEntries(field: unknown, size: number): readonly unknown[] {
  if (Array.isArray(field)) return field.length === size ? field.flat() : field;
  if (isObject(field)) return Object.values(field);
  return typeof field === 'string' ? field.trim().split(/[\s,]+/) : [];
}

/** An empty string has no marks left, while an empty list has had none written. */
function marksOfEntry(cell: unknown, symbols: string): string {
  if (typeof cell === 'string') return plainText(cell);
  const symbolOf = (digit: unknown): string =>
    typeof digit === 'string'
      ? digit
      : (typeof digit === 'number' && symbols[digit - 1]) || JSON.stringify(digit);
  return [cell ?? []].flat().map(symbolOf).join('') || '.';
}
