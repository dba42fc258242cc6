/** The words that programs print around their placements. */

/** Two numbers side by side, or the start of a drawn row. A line that has these is never passed over. */
const DATA = /\d[.)"']?[\s,;]+(np\.\w+\()?["']?-?\d|[._-] ?Q ?[._-]|Q( ?[._-]){3}|([._-] ?){3}Q\b/;
/** A word that is not just queens and blocked squares, or an `N =`. */
const WORD = /(?![qx]+(?!\p{L}))\p{L}{2}|\bn\s*[=:]/iu;
/** Names of columns: `a b c d`, or `q0,q1,q2,q3`. */
const COLUMN_NAMES = /^[\s|]*a[\s|,;]+b([\s|,;]+[c-z])*[\s|]*$|^([a-z])\d+([\s,;]+\2\d+)+$/i;
/** All that stands before a list in brackets, or else before the last `:` or `=`. */
const LABEL = /^[^[({]*?(?=[[({][\s[({"']*[-\d.Q_])|^[^[({]*[:=]/;
const THOUSANDS = /\b\d{1,3}(,\d{3})+\b/g;

/** Whether a line is a title, a count or the names of columns, and holds no placement. */
export const isCaption = (line: string): boolean =>
  COLUMN_NAMES.test(line) ||
  (hasWord(line) && !endsInPlacement(line) && !DATA.test(line.replace(THOUSANDS, '')));

/** `Solution 1: [1, 3, 0, 2]` without its label. */
export function withoutLabel(line: string): string {
  const [label = ''] = LABEL.exec(line) ?? [];
  const isLabel = (hasWord(label) || /^\w+\s*[:=]\s*$|^\d+[.)]\s+$/.test(label)) && !DATA.test(label);
  return isLabel ? line.slice(label.length).trim() : line;
}

/** Whether a line is `0 1 2 3` or `1 2 3 4`, as above a board whose rows are numbered too. */
export function isColumnNumbers(line: string): boolean {
  if (!/^[\s|]*(0[\s|]+1|1[\s|]+2)[\s|\d]+$/.test(line)) return false;
  const numbers = (line.match(/\d+/g) ?? []).map(Number);
  return numbers.every((number, index) => number === numbers[0] + index);
}

/** Tells `Solution: 1302`, with each column once, from `Solutions: 2680`. */
function endsInPlacement(line: string): boolean {
  const digits = [...(/[:=]\s*(\d{4,10})$/.exec(line)?.[1] ?? '')].sort().join('');
  return digits !== '' && ('0123456789'.startsWith(digits) || '123456789'.startsWith(digits));
}

const hasWord = (text: string): boolean => WORD.test(text.replace(/\b(true|false)\b/gi, ''));
