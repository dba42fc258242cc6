/** The record that a puzzle came in, and the solution that came with it, for those who ask to keep them. */

import { Fault } from '../../../runtime/errors.ts';
import { plainText } from '../../../text/lookalikes.ts';
import { isEmpty } from '../../../text/records.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import type { InputRecord, RecordDraft, StatedSolution } from '../entry.ts';
import type { PuzzleSettings } from '../settings.ts';
import { readGridValue } from './grids.ts';

type GridValueReader = (value: unknown, settings: PuzzleSettings) => Puzzle | Fault;

export const completeRecord = (draft: RecordDraft, puzzle?: Puzzle): InputRecord =>
  completeRecordWith(readGridValue, draft, puzzle);

export function completeRecordWith(
  readValue: GridValueReader,
  { solution, ...record }: RecordDraft,
  puzzle?: Puzzle,
): InputRecord {
  const value = puzzle && (record.format === 'line' ? solutionOnLine(record.text, puzzle) : solution);
  const isStated = puzzle && !isEmpty(value) && typeof value !== 'boolean';
  return isStated ? { ...record, solution: readSolution(value, puzzle, readValue) } : record;
}

/** A field without blanks that is about as long as the grid, unless that is the puzzle itself. */
function solutionOnLine(line: string, { clues, symbols }: Puzzle): string | undefined {
  const text = plainText(line);
  const isNearLength = (field: string): boolean =>
    Math.abs(field.length - clues.length) <= symbols.length / 2;
  const fields = (text.match(/[\w.*?-]+/g) ?? []).filter(
    (field) => isNearLength(field) && [...field].every((cell) => symbols.includes(cell)),
  );
  const cells = text.replace(/[^\d.]/g, '');
  // Where each cell has a field of its own, the solution is the second half.
  if (
    fields.length === 0 &&
    cells.length === 162 &&
    /^[\d.\s,;]+$/.test(text) &&
    !/[.0]/.test(cells.slice(81))
  )
    return cells.slice(81);
  return fields[clues.includes(0) ? 0 : 1];
}

function readSolution(
  value: unknown,
  { layout, clues, symbols }: Puzzle,
  readValue: GridValueReader,
): StatedSolution {
  // A list of one solution is how some solvers write theirs.
  const [grid] = Array.isArray(value) && value.length === 1 ? value : [value];
  const reading = readValue(grid, { size: layout.size, alphabet: symbols, rules: ['no-boxes'] });
  if (reading instanceof Fault) return { problem: reading.message };
  return reading.clues.length === clues.length
    ? { digits: reading.clues }
    : { problem: 'it has another size' };
}
