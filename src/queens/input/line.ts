/**
 * Parts a line into label, data and remark. The patterns work on its *shape*, which has one character a token:
 *
 *     Alice: [1, 3, 0, 2], 0 conflicts      n  a number    s  a chess square    w  a word, or an amount
 *     w    : (n, n, n, n), w                m  letters that may be the marks of a drawing
 *
 * What might be a piece of the placement is never set aside. It stays in the data, whose reader refuses it.
 */

import type { Base } from '../engines/check.ts';
import { isMarks } from './drawing.ts';
import { hasEachColumn } from './number-group.ts';

interface PartedLine {
  readonly kind: 'list' | 'row' | 'caption';
  readonly data: string;
  /** Whose placement it is. A caption such as `Alice:` names those below it. */
  readonly name?: string;
}

const LONGEST_WITH_WORDS = 1000;
const AMOUNT =
  /\d[\d.]* (?:solutions|placements|conflicts|attacks|m?s)\b(?! ?[:=])|\d+:\d\d\b|#\d+\b(?!#)|n ?[:=]/;
const NUMBER = /(?:(?<!\w)-)?\d+(?:\.\d+)?(?:e[-+]?\d+)?(?!\w)|(?:none|null|nan)\b/;
const TOKEN = new RegExp(
  `(${AMOUNT.source})|(${NUMBER.source})|([q♛♕]?[a-z]\\d\\d?\\b)|([\\p{L}\\d]+)|[^\\s"'\`]`,
  'giu',
);
const SIGNS: Record<string, string> = { '[': '(', '{': '(', ']': ')', '}': ')', ';': ',', '=': ':' };
const SQUARE = /["']?[q♛♕]?([a-z])(\d+)["']?/gi;
const STRAY_QUOTE = /^([^"'`]*)["'`][\s"'`]*$/;
const THOUSANDS = /\b\d{1,3}(,\d{3}){1,2}\b(?!,\d)/g;

/** Label, data and remark. The first to fit is taken: closed brackets, open ones, a bare list, and all else. */
const SHAPES = [
  /^(.*?)(\((?!.\))[^w]*\))(?!,?\)|,?\.\.)(.*)$/,
  /^(.*?)(\((?!.\)|n?w).*|\(n\))()$/,
  /^(.*?)(([ns])(?:(?:,?\3){3,}|(?:[-|/→]\3){3,}))([,|*]*[.!✓]?|[^nsm.]*w(?:[^ns]|:n)*|,?\(n?w.*)$/,
  /^([^(]*:|[-*](?=n$)|)(.*)()$/,
];
/** Words; or a bullet, and then `3.`, `(3)`, `b)` or `s12`. */
const LABEL = /w|^[-|>*•+]*([nms][-.):|,]|\(n\)|[ns])?[|*]*$/;
/** Two items side by side, or the start of a drawn row. */
const DATA = /n[.)]?,?n|s,?s,?s|[._-]m[._-]|m[._-]{3}|[._-]{3}m/;

/** It opens a bracket, or starts with a number and has no mark that only a drawing would. */
const LIST = /^["']?([[({]|true|false)|^["']?-?\d(?!.*([|│Q]|\.\.|[\s,][^\d\s,;](\s|,|$)|0[a-df-z]))/i;
/** `a b c d` or `q0,q1,q2,q3` above the columns, a fence of Markdown, or a time. */
const CAPTION =
  /^[\s|]*a[\s|,;]+b([\s|,;]+[c-z])*[\s|]*$|^([ci-z])\d+([\s,;]+\2\d+)+$|^```$|^\d+\.0*[1-9]\d*$/i;
/** What programs print before every placement says nothing of whose it is. */
const NO_NAME =
  /^\W*\d{0,4}\W*$|=$|^(sol|solution|output|board|placement|result|answer|queen|row|found)s?(?![a-z])/i;

/** Other spellings of a label or a list. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/->/g, '→'],
  [/\b(np\.)?array(?=\()|np\.\w+\(([^()[]*)\)/g, '$2'],
  [/^(\d+)(\t| {3,}|[.)] +)(?=(\d+(, ?| )){3,}\d+$|\d{4,}$)/, '$1: '],
  [/^\D*(?:\d+\D+)??(?:row|queen|r)\W*(\d+)\D{0,30}?(?:column|col|c)\W*(\d+)\W*$/i, '($1, $2)'],
];
/** A row with brackets round each square: `[ ][Q][ ][ ]` or `[0] [1] [0] [0]`. */
const BOXED_ROW = /^(\[\s*([^\d\s[\]]\s*)?\]\s*){2,}$|^(\[\s*[01Q]\s*\]\s*){4,}$/u;

/** `text` is trimmed, and follows a placement of size `n`. Chess squares become pairs that count from `base`. */
export function parseLine(text: string, base: Base, n: number): PartedLine {
  if (text.length > LONGEST_WITH_WORDS) return { kind: LIST.test(text) ? 'list' : 'row', data: text };
  if (CAPTION.test(text)) return { kind: 'caption', data: '' };
  if (BOXED_ROW.test(text)) return { kind: 'row', data: text.replace(/\]\s*\[|[[\]]/g, '|') };
  const line = RESPELLINGS.reduce((line, [from, to]) => line.replace(from, to), text);
  const { label, data, shape } = findData(line);
  const name = label.replace(/^[-\s|>*•+`"']+|[-\s,;:|>→*`"']+$/g, '');
  const named = NO_NAME.test(name) ? {} : { name };
  if (/^\(*s[-|/→,()s]*$/.test(shape)) return { kind: 'list', data: squaresAsPairs(data, base), ...named };
  if (shape === '') return { kind: 'caption', data, ...(/^\S+( \S+)?$/.test(name) && named) };
  if (isDigits(data, label !== '', n)) return { kind: 'list', data: [...data].join(' '), ...named };
  if (isCaption(line)) return { kind: 'caption', data };
  if (LIST.test(data)) return { kind: 'list', data, ...named };
  return { kind: 'row', data: /^\d+ ?: *$/.test(label) ? line : data, ...named };
}

function letterFor([token, w, n, s, m]: RegExpExecArray): string {
  if (m) return isMarks(m) || /^(true|false)$|^\d/i.test(m) ? 'm' : 'w';
  return w ? 'w' : n ? 'n' : s ? 's' : (SIGNS[token] ?? token[0]);
}

const isAside = (shape: string): boolean => !DATA.test(shape) && !/\([^)]*$/.test(shape);

function findData(line: string): { label: string; data: string; shape: string } {
  const tokens = [...line.matchAll(TOKEN)];
  const whole = tokens.map(letterFor).join('');
  for (const pattern of SHAPES) {
    const [fit, label, shape, ...rest] = pattern.exec(whole) ?? [];
    if (fit === undefined || !LABEL.test(label) || !isAside(label) || !isAside(rest[rest.length - 1]))
      continue;
    const first = tokens[label.length]?.index ?? line.length;
    const start = /["']/.test(line[first - 1] ?? '') ? first - 1 : first;
    const text = line.slice(start, tokens[label.length + shape.length]?.index).replace(STRAY_QUOTE, '$1');
    const data = /^[ns]/.test(shape) ? text.replace(/(?<=\d) *([|/→]|- |-(?<=\d-))/g, ' ') : text;
    return { label: line.slice(0, start), data: data.trim(), shape };
  }
  return { label: '', data: line, shape: whole };
}

/** Whether data has one digit a row, as `Ann: 1302` has, or is a row of a matrix. `Nodes: 2057` is neither. */
function isDigits(data: string, hasLabel: boolean, n: number): boolean {
  if (!hasLabel) return /^[01]{4,}$/.test(data) || (/^\d{4,10}$/.test(data) && n <= 10);
  const digits = /^\d{4,10}$/.test(data) ? [...data].map(Number) : [];
  return hasEachColumn(digits) || (n > 0 && digits.length === n && digits.every((digit) => digit <= n));
}

function isCaption(line: string): boolean {
  const shape = Array.from(line.replace(THOUSANDS, '0').matchAll(TOKEN), letterFor).join('');
  return shape.includes('w') && !DATA.test(shape) && !/\((?!n?w)[^)]*$|:[m._-]{4,}$/.test(shape);
}

/** The letter is the row, so `a2 b4 c1 d3` is `[1, 3, 0, 2]`. */
const squaresAsPairs = (text: string, base: Base): string =>
  text.replace(SQUARE, (_, row, column) => `(${Number.parseInt(row, 36) - 10 + base}, ${column - 1 + base})`);
