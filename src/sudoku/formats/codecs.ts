/**
 * The formats that announce themselves, and how each is recognised. They are tried in this order, ahead of the
 * lenient reader. Only this list is needed for other input, so a decoder is loaded when it is first called.
 */
import type { ObjectCodec, TextCodec } from './codec.ts';
import { decodeFpuzzles } from './fpuzzles/read.late.ts';
import { decodeHodoku } from './hodoku.late.ts';
import { continuesIss } from './iss/continuation.late.ts';
import { decodeIss } from './iss/read.late.ts';
import { decodeKillerString } from './killer-string.late.ts';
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
import { decodeSudokuMaker } from './sudokumaker.late.ts';
import { decodeSudokuPad } from './sudokupad/read.late.ts';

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
  { pattern: /(?<![^\s,;"'=(])\dx\d:[a-z]*:k:[^\s,;"']*/i, decode: (text) => decodeKillerString(text) },
  { pattern: /(?<![^\s,;"'=(]):\d{4}(?:-\w+)?:[\dx/]*:[^,;"'\t]*/i, decode: (text) => decodeHodoku(text) },
  { pattern: /^version: ?\d+\s+\d\|[^\s|]*\|\S*/, decode: (text) => decodeOpenSudoku(text) },
];

export const OBJECT_CODECS: readonly ObjectCodec[] = [
  { claims: isFpuzzles, decode: (object) => decodeFpuzzles(object) },
  { claims: isSudokuMaker, decode: (object) => decodeSudokuMaker(object) },
  { claims: isSudokuPad, decode: (object) => decodeSudokuPad(object) },
];
