/**
 * The *shape* of a line has one character for each token, so that patterns can speak of numbers and words:
 *
 *     Alice: [1, 3, 0, 2], 0 conflicts      n  a number    s  a chess square    w  a word, or an amount
 *     w    : (n, n, n, n), w                m  letters that may be the marks of a drawing
 */

import { isMarks } from './drawing.ts';

/** What programs count beside a placement. Not any word will do: in `1 3 0 2 works`, the 2 is a column. */
export const COUNTED =
  '(?:solution|placement|conflict|attack|step|move|swap|node|iteration|generation|attempt|trie|restart|backtrack|call)s';
const TIME_UNIT = '(?:[mµμun]?s|secs?|(?:milli|micro)?seconds|minutes)';

const AMOUNTS = [
  // `12 steps` and `0.003s`, but not the `2 steps` of `1 3 0 2 steps: 12`
  String.raw`\d[\d.]* ?(?:${COUNTED}|${TIME_UNIT})\b(?! ?[:=]| [\d.]+$)`,
  // `steps 12` and `solution 1`, at the end
  String.raw`${COUNTED}? [\d.]+$`,
  // `0.003` at the end, after whole numbers
  String.raw`\d+\.(?!0+$)\d\d+$(?<=[\s,;]\d+[\s,;]+[\d.]+)`,
  // `10:45`, `#3` and `N =`
  String.raw`\d+:\d\d\b|#\d+\b(?!#)|n ?[:=]`,
];
/** Alone, these letters would be marks. */
const SHORT_WORD = /[ai](?= \p{L}{2}|'\p{L})/u;
const NUMBER = /(?:(?<!\w)-)?\d+(?:\.\d+)?(?:e[-+]?\d+)?(?!\w)|(?:none|null|nan)\b/;
const SQUARE = /[q♛♕]?[a-z]\d\d?\b/;
const TOKEN = new RegExp(
  `(${AMOUNTS.join('|')}|${SHORT_WORD.source})|(${NUMBER.source})|(${SQUARE.source})|([\\p{L}\\d]+)|[^\\s"'\`]`,
  'giu',
);
const SIGNS: Record<string, string> = { '[': '(', '{': '(', ']': ')', '}': ')', ';': ',', '=': ':' };

/** `starts` has the index in the line of each token. */
export function shapeOf(line: string): { shape: string; starts: number[] } {
  let shape = '';
  const starts: number[] = [];
  for (let match = TOKEN.exec(line); match; match = TOKEN.exec(line)) {
    shape += letterFor(match);
    starts.push(match.index);
  }
  return { shape, starts };
}

function letterFor([token, word, number, square, letters]: RegExpExecArray): string {
  if (letters) return isMarks(letters) || /^(true|false)$|^\d/i.test(letters) ? 'm' : 'w';
  return word ? 'w' : number ? 'n' : square ? 's' : (SIGNS[token] ?? token[0]);
}
