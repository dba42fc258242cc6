/**
 * The formats that announce themselves, and how each is recognised. They are tried in this order, ahead of the
 * lenient reader. Only this list is needed for other input, so a decoder is loaded when it is first called.
 */
import type { ObjectCodec, TextCodec } from './codec.ts';
import { decodeHodoku } from './hodoku.late.ts';
import { decodeKillerString } from './killer-string.late.ts';
import { decodeOpenSudoku } from './opensudoku.late.ts';

export const TEXT_CODECS: readonly TextCodec[] = [
  { pattern: /(?<![^\s,;"'=(])\dx\d:[a-z]*:k:[^\s,;"']*/i, decode: (text) => decodeKillerString(text) },
  { pattern: /(?<![^\s,;"'=(]):\d{4}(?:-\w+)?:[\dx/]*:[^,;"'\t]*/i, decode: (text) => decodeHodoku(text) },
  { pattern: /^version: ?\d+\s+\d\|[^\s|]*\|\S*/, decode: (text) => decodeOpenSudoku(text) },
];

export const OBJECT_CODECS: readonly ObjectCodec[] = [];
