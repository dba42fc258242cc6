import { Fault } from '../../runtime/errors.ts';
import { MAX_LINE_LENGTH } from '../../text/limits.ts';
import { listRowsIn } from '../../text/list-rows.ts';
import { plainText, SPREADSHEET_ERROR, straightenQuotes } from '../../text/lookalikes.ts';
import { quote } from '../../text/wording.ts';
import { isEncoded, readEncoded } from './decode.ts';
import type { ReadOutcome } from './entry.ts';
import { readGrid } from './grid/reader.ts';
import { findLinePuzzle, findSmallPuzzle, readLinePuzzle, roundedPuzzle } from './line.ts';
import type { PuzzleSettings } from './settings.ts';
import { charactersOf } from './spacing.ts';

const hasRows = (text: string): boolean => text.includes('\n') || (listRowsIn(text)?.length ?? 0) > 1;

/** Reads a JSON string, a CSV field or an XML attribute that is meant to hold one puzzle. */
export function readField(value: string, settings: PuzzleSettings, previousSize?: number): ReadOutcome {
  const text = straightenQuotes(plainText(value));
  const decoded = readEncoded(text, settings);
  if (decoded) return decoded;
  if (value.length > MAX_LINE_LENGTH)
    return new Fault(`a puzzle of over ${MAX_LINE_LENGTH} characters is too long`);
  const lines = text.split(/\r?\n/);
  if (hasRows(text.trim())) return readGrid(lines, settings);
  if (text.search(SPREADSHEET_ERROR) === 0)
    return new Fault(`a spreadsheet has left ${quote(text)} in place of the puzzle`);
  const rounded = roundedPuzzle(text);
  if (rounded) return rounded;
  // Where a field has a digit or a space for every cell, the spaces are its blanks.
  const line = /^[1-9 ]{81}$/.test(text) ? text.replaceAll(' ', '.') : text.trim();
  const isBare = !/[^\w.*?-]/.test(line);
  const cells = isBare
    ? line
    : (findLinePuzzle(line, settings) ?? findSmallPuzzle(line, settings) ?? charactersOf(line));
  return readLinePuzzle(cells, settings, previousSize);
}

/** Whether a field of unknown purpose holds a puzzle, whole or damaged. */
export function holdsPuzzle(value: string): boolean {
  if (value.length < 16) return false;
  const text = plainText(value).trim();
  if (isEncoded(text)) return true;
  if (value.length > MAX_LINE_LENGTH) return false;
  if (hasRows(text)) return !(readGrid(text.split(/\r?\n/), {}) instanceof Fault);
  return /^[1-9 ]{81}$/.test(value) || (findLinePuzzle(text, {}) ?? findSmallPuzzle(text, {})) !== undefined;
}
