/**
 * The formats that have a signature, and how each is recognised. They are tried in this order, ahead of the
 * lenient reader. Only this list is needed for other input, so a decoder is loaded when it is first called.
 */

import { decodeSudokuPad } from '#drawing-reader';
import { isObject, type JsonObject } from '../../text/records.ts';
import type { ObjectCodec, TextCodec } from './codec.ts';
import { decodeFpuzzles } from './fpuzzles/read.late.ts';
import { decodeHodoku, decodeHodokuCells } from './hodoku.late.ts';
import { continuesIss } from './iss/continuation.late.ts';
import { decodeIss } from './iss/read.late.ts';
import { decodeKillerString } from './killer-string.late.ts';
import { decodeAbbreviated, decodeLink, refuseLink } from './link.late.ts';
import { decodeOpenSudoku } from './opensudoku.late.ts';
import { decodeSolo } from './solo.late.ts';
import { decodeSudokuMaker } from './sudokumaker/read.late.ts';
import { decodeGridLink, decodePackedBoard, puzzlesInLink } from './sudokuwiki.late.ts';
import { decodeTable } from './tables/grid.late.ts';
import { closesTable, gridsInHtml } from './tables/html.late.ts';
import { gridsInLatex } from './tables/latex.late.ts';

/** A link to one of the programs, or any other that carries their payload. It may be a short one. */
const LINK =
  /(?<![^\s,;"'=(<])(?:https?:\/\/)?(?:(?:[\w-]{1,20}\.){0,2}(?:f-puzzles\.com|sudokupad\.app|sudokumaker\.app|crackingthecryptic\.com)\/|[\w.:/~%#=&?-]{1,200}?(?:[/=#?](?:fpuzzles|fpuz|scl|ctc)?N4I[\w+/%-]{20}|[?&]q=(?:\.|%2[eE])))[^\s"'<>),;]*/;

/** Any other link, unless it has the cells of a puzzle in plain sight. */
const OTHER_LINK =
  /(?<![^\s,;"'=(<])(?:https?:\/\/|www\.|(?=[a-z][\w.-]{0,60}\.(?:com|org|net|app|io|ly|co|gd|jp|de|link|coach)\/))(?!\S{0,300}[/=#?][\d._*x-]{36,}(?!\w))[^\s"<>)\]]+/;

/** Sites on which a puzzle may have any rules. */
export const VARIANT_SITE =
  /f-puzzles|sudokupad|sudokumaker|cracking-?the-?cryptic|penpa|puzz\.link|pzv\.jp|sudoku\.coach|tinyurl/i;

/** Every packed JSON object starts with `N4`. So may a 25x25 grid, but that has no letter past P except an x. */
const PAYLOAD =
  /(?<![^\s,;"'(])(?:(?:fpuzzles|fpuz|scl|ctc)(?=N4|[\w+/%-]{60})|(?=N4[\w+/%-]{20})(?=[\w+/%-]*[q-wyz]))[\w+/%-]+[=$]{0,3}/;

/** SudokuPad's JSON with its keys cut short. */
const ABBREVIATED = /^\s*\{(?:[^"]*?,)?ce:\[\[.*/;

/** A first constraint with arguments, or the name of one without. */
export const ISS_STRING =
  /(?<=^\s{0,40}|[,;\t"'`])\.(?:[A-Za-z]*~[\w-]|[A-Z][a-z]+[A-Z][A-Za-z]+(?![^\s."'`])|[A-Z][a-z]+\.(?:~|[A-Z][a-z])|Windoku\b)[^"`]*/;

/** A text in any of these formats has one of these characters. Rows and plain puzzles have none, and skip the list. */
export const MAY_BE_ENCODED = /[A-Z:/<\\+~?#]/;

export const TEXT_CODECS: readonly TextCodec[] = [
  { pattern: LINK, decode: decodeLink },
  { pattern: PAYLOAD, decode: decodeLink },
  { pattern: ABBREVIATED, decode: decodeAbbreviated },
  {
    pattern: ISS_STRING,
    lines: { continues: continuesIss },
    decode: decodeIss,
  },
  { pattern: /(?<![^\s,;"'=(])\dx\d:[a-z]*:k:[^\s,;"']*/i, decode: decodeKillerString },
  {
    pattern: /(?<![^\s,;"'=(]):(?:\d{4}(?:-\w+)?:[\dx/]*:|[\w-]{0,9}:[\w/]{0,9}:(?=[\d.+]{30}))[^,;"'\t]*/i,
    decode: decodeHodoku,
  },
  {
    pattern: /(?<![^\s,;:"'])(?=[\d.]{0,80}\+)(?:\+[1-9]|[\d.]){81}(?![^\s,;:"'])/,
    decode: decodeHodokuCells,
  },
  { pattern: /^version: ?\d+\s+\d\|[^\s|]*\|\S*/, decode: decodeOpenSudoku },
  {
    pattern:
      /(?<![^\s"'=(#,;])(?:[2-9]x[2-9]|\d\d?(?=x?j))[a-z\d]{0,8}(?:(?::|%3A)(?![a-z\d_]{0,700}__)(?=\w{0,40}?(?:[a-z_]\d\d?[a-z_]|[,C][a-z_]{8}))\w+(?:(?:,|%2C)\w{8,})*|#\d{9,}$)/,
    decode: decodeSolo,
  },
  {
    pattern:
      /(?:https?:\/\/|(?:www\.)?(?=sudokuwiki\.org)|(?<!\S)(?=[\w.-]{1,60}\.[a-z]{2,4}\/))[^\s"'<>,;]{0,200}?(?:[?&]bd=|[/=#?][\d.]{81})[^\s"'<>,;)]*/,
    puzzlesIn: puzzlesInLink,
    decode: decodeGridLink,
  },
  { pattern: /(?<![^\s,;"'])[SXWCJLM][69][BC][\da-z]{60,}/, decode: decodePackedBoard },
  {
    pattern: /<table\b.*/i,
    lines: { continues: () => true, isLast: closesTable },
    puzzlesIn: gridsInHtml,
    decode: decodeTable,
  },
  {
    pattern: /\\begin\{(?:\w*sudoku[\w-]*|tabular[x*]?|array|\w?matrix|NiceTabular)\}.*/,
    lines: { continues: () => true, isLast: (line) => line.includes('\\end{') },
    puzzlesIn: gridsInLatex,
    decode: decodeTable,
  },
  { pattern: OTHER_LINK, holdsNothing: true, decode: refuseLink },
];

const flatCells = (rows: unknown): unknown[] =>
  Array.isArray(rows) && Array.isArray(rows[0]) ? rows.flat() : [];

/** Other programs write `{"value": 5}` for a clue too, but then have a value, such as 0, in each blank cell. */
function isFpuzzles(object: JsonObject): boolean {
  const { grid, size, ...others } = Array.isArray(object.grid) ? object : ({} as JsonObject);
  const cells = flatCells(grid);
  if (cells.length === 0 || !cells.every((cell): cell is JsonObject => isObject(cell))) return false;
  if (cells.some((cell) => 'value' in cell && !cell.value)) return false;
  if (size === undefined) return cells.some((cell) => Object.keys(cell).length === 0);
  return (
    cells.some((cell) => !cell.value || 'given' in cell) ||
    'ruleset' in others ||
    Object.values(others).some(Array.isArray)
  );
}

const isSudokuMaker = ({ formatVersion, sudoku, puzzle = sudoku }: JsonObject): boolean =>
  formatVersion !== undefined && isObject(puzzle) && 'cells' in puzzle;

function isSudokuPad(object: JsonObject): boolean {
  const cells = flatCells(object.cells);
  const isBlank = (cell: unknown): boolean => isObject(cell) && !('value' in cell);
  return (
    cells.some(isBlank) &&
    cells.every(isObject) &&
    ['regions', 'cellSize', 'metadata'].some((key) => key in object)
  );
}

export const OBJECT_CODECS: readonly ObjectCodec[] = [
  { claims: isFpuzzles, decode: decodeFpuzzles },
  { claims: isSudokuMaker, decode: decodeSudokuMaker },
  { claims: isSudokuPad, decode: decodeSudokuPad },
];
