/**
 * Nested lists, in any programming language. The rows are what the innermost brackets hold, and whatever else is on
 * their lines is code: `vec![`, `intArrayOf(`, `start: [[`, `]]).`.
 */

/** Of the smallest board of any game. */
const FEWEST_CELLS = 4;

export function withoutComment(text: string): string {
  const start = text.search(/\s(?:#|\/\/)/);
  return start < 0 ? text : text.slice(0, start);
}

/** OCaml and MiniZinc write `[|` and `|]`. The parentheses keep the brackets among the parts of a split. */
const BRACKET = /(\[\|?|\|?\]|[(){}])/;

const LIST_CELL = /^(?:b?["'`]? ?(?:-1|\d\d?|[._*?x-]|[A-Y])?["'`]?|(?:-1|\d\d?)\.0?|null|none|nan?)$/i;

/** `Some(5)`, `Just 5` and `5u8` are 5, and each language has its word for no value. */
const withBareCells = (text: string): string =>
  text
    .replace(/\b[A-Z][\w:.]{0,20}\((\d\d?)\)|\bJust (\d\d?)|\b(\d\d?)(?:_?[ui](?:8|16|32|64)|L)\b/g, '$1$2$3')
    .replace(/\b(?:Nothing|nil|missing)\b/g, '.');

/** One value in four may be amiss, so that a damaged row is reported and not passed over as code. */
function isListOfCells(text: string): boolean {
  const values = text
    .trim()
    .replace(/[,;]$/, '')
    .split(/[,;]/.test(text) ? /\s*[,;|]\s*/ : /[\s|]+/);
  const words = values.flatMap((value) => (LIST_CELL.test(value) ? value : value.split(/\s+/)));
  return (
    words.length >= FEWEST_CELLS && 4 * words.filter((word) => LIST_CELL.test(word)).length > 3 * words.length
  );
}

/** Rows may also be strings: `listOf("53..7....",`. */
const STRING_ROW = /(["'])[\d._*-]{9}\1/g;

/** The rows on a line of code. Returns `undefined` for any other line. */
export function listRowsIn(line: string): string[] | undefined {
  if (!BRACKET.test(line) || /[\d.]{16}/.test(line)) return undefined;
  const parts = withBareCells(withoutComment(line.replaceAll('#(', '(')).replace(/\/\*[^*]*\*\//g, '')).split(
    BRACKET,
  );
  const rows: string[] = [];
  let code = '';
  for (let at = 0; at < parts.length; at += 2) {
    const [before = '', text, after = ''] = [parts[at - 1], parts[at], parts[at + 1]];
    const isInnermost = !/[\])}]/.test(before) && !/[[({]/.test(after);
    // In `Puzzle (1, 2, 3, 4)` the parentheses are those of a sentence.
    const isAside = before === '(' && /\p{L}{2} $/u.test(parts[at - 2]) && at + 3 === parts.length;
    const found = isInnermost && !isAside && (text.match(STRING_ROW) ?? (isListOfCells(text) && [text]));
    if (found) rows.push(...found);
    else code += text;
  }
  // Brackets may as well set off the boxes of one row, or the pencil marks of one cell.
  const isOneRow =
    (/\d/.test(code) && !/[a-z#:]/i.test(code)) ||
    (rows.length > 1 && !/[,;a-z]|[[({][\s#]*[[({]/i.test(line));
  return rows.length > 0 && !isOneRow ? rows : undefined;
}
