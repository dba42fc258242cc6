/**
 * The formats that announce themselves, and how each is recognised. They are tried in this order, ahead of the
 * lenient reader. Only this list is needed for other input, so a decoder is loaded when it is first called.
 */

import { decodeSudokuPad } from '#drawing-reader';
import type { ObjectCodec, TextCodec } from './codec.ts';
import { decodeFpuzzles } from './fpuzzles/read.late.ts';
import { decodeHodoku, decodeHodokuCells } from './hodoku.late.ts';
import { closesTable, decodeHtmlTable, gridsInHtml } from './html-table.late.ts';
import { continuesIss } from './iss/continuation.late.ts';
import { decodeIss } from './iss/read.late.ts';
import { decodeKillerString } from './killer-string.late.ts';
import { decodeLatexTable, gridsInLatex } from './latex.late.ts';
import { decodeAbbreviated, decodeLink } from './link.late.ts';
import { decodeOpenSudoku } from './opensudoku.late.ts';
import {
  ABBREVIATED,
  ISS_STRING,
  isFpuzzles,
  isSudokuMaker,
  isSudokuPad,
  LINK,
  PAYLOAD,
  SHORT_LINK,
} from './signatures.ts';
import { decodeSolo } from './solo.late.ts';
import { decodeSudokuMaker } from './sudokumaker/read.late.ts';
import { decodeGridLink, decodePackedBoard, puzzlesInLink } from './sudokuwiki.late.ts';

/** A text in any of these formats has one of these characters. Rows and plain puzzles have none, and skip the list. */
export const MAY_BE_ENCODED = /[A-Z:/<\\+~?#]/;

export const TEXT_CODECS: readonly TextCodec[] = [
  { pattern: LINK, decode: (text) => decodeLink(text) },
  { pattern: SHORT_LINK, decode: (text) => decodeLink(text) },
  { pattern: PAYLOAD, decode: (text) => decodeLink(text) },
  { pattern: ABBREVIATED, decode: (text) => decodeAbbreviated(text) },
  {
    pattern: ISS_STRING,
    lines: { continues: (next, lines) => continuesIss(next, lines) },
    decode: (text) => decodeIss(text),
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
    decode: decodeHtmlTable,
  },
  {
    pattern: /\\begin\{(?:\w*sudoku[\w-]*|tabular[x*]?|array|\w?matrix|NiceTabular)\}.*/,
    lines: { continues: () => true, isLast: (line) => line.includes('\\end{') },
    puzzlesIn: gridsInLatex,
    decode: decodeLatexTable,
  },
];

export const OBJECT_CODECS: readonly ObjectCodec[] = [
  { claims: isFpuzzles, decode: (object) => decodeFpuzzles(object) },
  { claims: isSudokuMaker, decode: (object) => decodeSudokuMaker(object) },
  { claims: isSudokuPad, decode: (object) => decodeSudokuPad(object) },
];
