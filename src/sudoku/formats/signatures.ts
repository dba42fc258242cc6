/** How the puzzles of f-puzzles, SudokuMaker, SudokuPad and ISS are told from other input, without their decoders. */

import { isObject, type JsonObject } from '../input/json/value.ts';

/** A link to one of the programs, or any other that carries their payload. It may be a short one. */
export const LINK =
  /(?<![^\s,;"'=(<])(?:https?:\/\/)?(?:(?:[\w-]{1,20}\.){0,2}(?:f-puzzles\.com|sudokupad\.app|sudokumaker\.app|crackingthecryptic\.com)\/|[\w./-]{1,80}\?(?:(?:load|puzzle)=N4|q=(?:\.|%2[eE])))[^\s"'<>),;]*/;

export const SHORT_LINK = /^\s*(?:https?:\/\/)?(?:www\.)?(?:tinyurl\.com|bit\.ly|t\.co|is\.gd)\/\S+\s*$/;

/** Every packed JSON object starts with `N4`. So may a 25x25 grid, but that has no letter past P except an x. */
export const PAYLOAD =
  /(?<![^\s,;"'(])(?:(?:fpuzzles|fpuz|scl|ctc)(?=N4|[\w+/%-]{60})|(?=N4[\w+/%-]{20})(?=[\w+/%-]*[q-wyz]))[\w+/%-]+[=$]{0,3}/;

/** SudokuPad's JSON with its keys cut short. */
export const ABBREVIATED = /^\s*\{(?:[^"]*?,)?ce:\[\[.*/;

/** A first constraint with arguments, or the name of one without. */
export const ISS_STRING =
  /(?<=^\s{0,40}|[,;\t"'`])\.(?:[A-Za-z]*~[\w-]|[A-Z][a-z]+[A-Z][A-Za-z]+(?![^\s."'`])|[A-Z][a-z]+\.(?:~|[A-Z][a-z])|Windoku\b)[^"`]*/;

const cellsOf = (rows: unknown): unknown[] =>
  Array.isArray(rows) && Array.isArray(rows[0]) ? rows.flat() : [];

/** Other programs write `{"value": 5}` for a clue too, but then have a value, such as 0, in each blank cell. */
export function isFpuzzles(object: JsonObject): boolean {
  const { grid, size, ...others } = Array.isArray(object.grid) ? object : ({} as JsonObject);
  const cells = cellsOf(grid);
  if (cells.length === 0 || !cells.every((cell): cell is JsonObject => isObject(cell))) return false;
  if (cells.some((cell) => 'value' in cell && !cell.value)) return false;
  if (size === undefined) return cells.some((cell) => Object.keys(cell).length === 0);
  return (
    cells.some((cell) => !cell.value || 'given' in cell) ||
    'ruleset' in others ||
    Object.values(others).some(Array.isArray)
  );
}

export const isSudokuMaker = ({ formatVersion, puzzle }: JsonObject): boolean =>
  formatVersion !== undefined && isObject(puzzle) && 'cells' in puzzle;

export function isSudokuPad(object: JsonObject): boolean {
  const cells = cellsOf(object.cells);
  const isBlank = (cell: unknown): boolean => isObject(cell) && !('value' in cell);
  return (
    cells.some(isBlank) &&
    cells.every(isObject) &&
    ['regions', 'cellSize', 'metadata'].some((key) => key in object)
  );
}
