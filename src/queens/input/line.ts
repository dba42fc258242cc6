/**
 * Splits a line into label, data and remark, by patterns on its shape (shape.ts).
 * What might be a piece of the placement is never set aside. It stays in the data, whose reader refuses it.
 */

import type { Base } from '../engines/check.ts';
import { hasEachColumn } from './numbering.ts';
import { shapeOf } from './shape.ts';

export interface ParsedLine {
  readonly kind: 'list' | 'row' | 'caption' | 'damaged';
  readonly data: string;
  readonly hasLabel?: boolean;
  /** Whose placement it is. A caption such as `Alice:` names those below it. */
  readonly name?: string;
}

const LONGEST_WITH_WORDS = 1000;
const SQUARE = /["']?[q♛♕]?([a-z])(\d+)["']?/gi;
const STRAY_QUOTE = /^([^"'`]*)["'`][\s"'`]*$/;
const THOUSANDS = /\b\d{1,3}(,\d{3}){1,2}\b(?!,\d)/g;

/** The shapes of label, data and remark. The first to fit is taken. */
const LINE_PATTERNS = [
  // `Ann: [1, 3, 0, 2] in 12 steps`
  /^(.*?)(\((?!.\))[^w]*\))(?!,?\)|,?\.\.)(.*)$/,
  // `Ann: [1, 3,` with more to come
  /^(.*?)(\((?!.\)|n?w).*|\(n\))()$/,
  // `Ann 1 3 0 2 is right`: four or more numbers or squares, and then a full stop or words
  /^(.*?)(([ns])(?:(?:,?\3){3,}|(?:[-|/→]\3){3,}))([,|*]*[.!✓✔✅]?|(?:\.w|[^nsm.]*w)(?:[^ns]|:n)*|,?\(n?w.*)$/,
  // `Ann: anything`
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
  /^[\s|]*a[\s|,;]+b([\s|,;]+[c-z])*[\s|]*$|^([ci-z])\d+([\s,;]+\2\d+)+$|^```\w*$|^\d+\.0*[1-9]\d*$/i;
/** A row with brackets round each square: `[ ][Q][ ][ ]` or `[0] [1] [0] [0]`. */
const BOXED_ROW = /^(\[\s*([^\d\s[\]]\s*)?\]\s*){2,}$|^(\[\s*[01Q]\s*\]\s*){4,}$/u;
const ONE_LIST = /^([^[({]*)([[({][^[\](){}]*[\])}])([^[({]*)$/;
/** `[Solution 1]` or `[8 queens]`. */
const BRACKETED_HEADING = /^\[(\d+[- ])?(solution|placement|board|result|queen)s?( #?\d+)?\]$/i;
/** What programs print before every placement says nothing of whose it is. */
const NO_NAME =
  /^\W*\d{0,4}\W*$|=$|^(sol|solution|output|board|placement|result|answer|queen|row|found)s?(?![a-z])/i;

const respelled = (line: string): string =>
  line
    .replaceAll('->', '→')
    // `array([np.int64(1), …])`
    .replace(/\b(np\.)?array(?=\()|np\.\w+\(([^()[]*)\)/g, '$2')
    // `12. 1 3 0 2`, or the same with a tab
    .replace(/^(\d+)(\t| {3,}|[.)] +)(?=(\d+(, ?| )){3,}\d+$|\d{4,}$)/, '$1: ')
    // `Queen 1: row 0, column 1`
    .replace(/^\D*(?:\d+\D+)??(?:row|queen|r)\W*(\d+)\D{0,30}?(?:column|col|c)\W*(\d+)\W*$/i, '($1, $2)');

/** `text` is trimmed, and follows a placement of size `n`. Chess squares become pairs that count from `base`. */
export function parseLine(text: string, base: Base, n: number): ParsedLine {
  if (text.length > LONGEST_WITH_WORDS) return { kind: LIST.test(text) ? 'list' : 'row', data: text };
  if (CAPTION.test(text)) return { kind: 'caption', data: '' };
  if (BOXED_ROW.test(text)) return { kind: 'row', data: text.replace(/\]\s*\[|[[\]]/g, '|') };
  const line = respelled(text);
  const damaged = damagedList(line);
  if (damaged) return damaged;
  const { label, data, shape } = findData(line);
  const name = nameIn(label);
  const list = (data: string): ParsedLine => ({ kind: 'list', data, hasLabel: /\w/.test(label), name });
  if (/^\(*s[-|/→,()s]*$/.test(shape)) return list(squaresAsPairs(data, base));
  if (shape === '') return { kind: 'caption', data, name: name?.match(/^\S+( \S+)?$/)?.[0] };
  if (isDigits(data, label !== '', n)) return list([...data].join(' '));
  if (!/nn|n,n,n,n/.test(shape) && isCaption(line)) return { kind: 'caption', data };
  if (LIST.test(data)) return list(data);
  return { kind: 'row', data: /^\d+ ?: *$/.test(label) ? line : data, name };
}

export function nameIn(label: string): string | undefined {
  const name = label.replace(/^[-\s|>*•+`"']+|[-\s,;:|>→*`"']+$/g, '');
  return NO_NAME.test(name) ? undefined : name;
}

const isAside = (shape: string): boolean => !DATA.test(shape) && !/\([^)]*$/.test(shape);

/** A list with words among its items: `[1, oops]`, `(1, oops) in 3 steps` or `Ann: [failed]`, but not `(8 queens)`. */
function damagedList(line: string): ParsedLine | undefined {
  const [, label, data, remark] = ONE_LIST.exec(line) ?? [];
  if (data === undefined) return undefined;
  const [before, items, after] = [label, data.replace(THOUSANDS, '0'), remark].map(
    (part) => shapeOf(part).shape,
  );
  if (!items.includes('w') || !isAside(before) || !isAside(after)) return undefined;
  const isAllThere =
    data[0] === '[' && /(^|[:,])$/.test(before) && after === '' && !BRACKETED_HEADING.test(data);
  return isAllThere || /^\(n[,n]/.test(items) ? { kind: 'damaged', data, name: nameIn(label) } : undefined;
}

function findData(line: string): { label: string; data: string; shape: string } {
  const { shape: whole, starts } = shapeOf(line);
  for (const pattern of LINE_PATTERNS) {
    const [fit, label, shape, ...rest] = pattern.exec(whole) ?? [];
    if (fit === undefined || !LABEL.test(label) || !isAside(label) || !isAside(rest[rest.length - 1]))
      continue;
    const first = starts[label.length] ?? line.length;
    const start = /["']/.test(line[first - 1] ?? '') ? first - 1 : first;
    const text = line.slice(start, starts[label.length + shape.length]).replace(STRAY_QUOTE, '$1');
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
  const { shape } = shapeOf(line.replace(THOUSANDS, '0'));
  return shape.includes('w') && !DATA.test(shape) && !/\((?!n?w)[^)]*$|:[m._-]{4,}$/.test(shape);
}

/** The letter is the row, so `a2 b4 c1 d3` is `[1, 3, 0, 2]`. */
const squaresAsPairs = (text: string, base: Base): string =>
  text.replace(SQUARE, (_, row, column) => `(${Number.parseInt(row, 36) - 10 + base}, ${column - 1 + base})`);
