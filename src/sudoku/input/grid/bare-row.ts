/** Strips a row of what stands around its cells: code, comments, side text and the annotations of forums. */

import { withoutComment } from '../../../text/list-rows.ts';
import { FRAME_PIECE, SPREADSHEET_ERROR } from '../../../text/lookalikes.ts';
import { charactersOf, wordsOf } from '../spacing.ts';

/** `# 5 3 . # . 7 . # . . . #` is a row, although it starts as a comment does. */
export const isFramedInHashes = (text: string): boolean => /^\s*#(?:[\d. _|]{3,}#){3,}\s*$/.test(text);

/** So is `##3#2#6##`, where the hashes are blanks, but not `## 12`. */
export const withoutHashBlanks = (text: string): string =>
  /^(?=.*\d ?#)(?=.*#.*#)[\d#](?:[\d#]{8}|(?: [\d#]){8})$/.test(text) ? text.replaceAll('#', '.') : text;

/** Stars are blanks too, so they are bars only where they make the nine cells of a row too many. */
const STAR_BARS = /^\s*(?:\* *)?(?:(?:[\d.] *){3}\* *){2}(?:[\d.] *){3}(?:\* *)?$/;

/** `[5][ ][3]`, or the same in braces after a command of LaTeX. */
const BRACKETED_CELLS = /^\s*(?:\\\w+ *)?((?:[[{].?[\]}] {0,3}){4,})$/;

/** `5 & & 3 \\`, copied from LaTeX without its environment. */
const TABULAR_ROW = /^((?:[\d .]{0,8}&){3,}[\d .]{0,8})(?:\\\\.*)?$/;

/** A paragraph that is copied from a web page may be glued to the last row above it: `. 1 . |3 . .The next step`. */
export function withoutGluedProse(text: string): string {
  const [, row] = /^([\d.| ]{9,200}?) ?(?=\p{Lu}?\p{Ll}{2,}[ ,]|\p{Lu} \p{Ll}{2})/u.exec(text) ?? [];
  const isRow =
    row !== undefined &&
    (wordsOf(row).length === 9 || (charactersOf(row).length === 9 && /\.[ |]*\./.test(row)));
  return isRow && hasWord(text.slice(row.length, row.length + 40)) ? row : text;
}

/** A line without the code, comment or text around its cells, and with `|` for whatever stands for a bar. */
export const bareRow = (text: string): string => withoutSideText(withoutCode(text));

function withoutCode(text: string): string {
  if (!/[!#=/[*&{]/.test(text) || SPREADSHEET_ERROR.test(text)) return text;
  if (isFramedInHashes(text) || STAR_BARS.test(text)) return text.replace(/[#*]/g, '|');
  const row = text.replace(/^\s*[a-z_]\w{0,40} ?= ?(?=["'`])|\[\/?code\]/gi, '');
  const [, bracketed] = BRACKETED_CELLS.exec(row) ?? [];
  if (bracketed) return bracketed.replace(/[\]}] *[[{]|[[\]{}]/g, '|');
  const [, tabular] = TABULAR_ROW.exec(row) ?? [];
  if (tabular) return `|${tabular.replaceAll('&', '|')}|`;
  if (/^[\d. _-]+(?:#[\d. _-]+){2,}$/.test(row)) return row.replaceAll('#', '|');
  // Between real bars, `!` is a cell without candidates.
  return withoutComment(/[|‖]/.test(row) ? row : row.replaceAll('!', '|'));
}

/** Wider than any screen on which a game prints its menu beside the board. */
const WIDEST_SCREEN = 400;

/** Letters that are no cells: a word with a capital or a letter past P, and not a program's word for a blank. */
const hasWord = (text: string): boolean =>
  /[A-Z][a-z]|\p{L}[q-wyz]|[q-wyz]\p{L}|(?![a-zA-Z])\p{L}/u.test(text.replace(/null|none|nan/gi, ''));

const FRAMED_ROW = /[|‖](?:[^|‖]*[|‖]){3,}/;
const RULE_LINE = new RegExp(`(?<!\\S)[+${FRAME_PIECE}‖|=-]{12,}(?!\\S)`);
/** Cells with a space or two between them, or nine that touch and stand well apart from the text. */
const OPEN_ROW =
  /(?<!\S)(?:(?:[\d._*-],? [ |]{0,3}){8,}[\d._*-],?(?!\S)|(?<=^|\s\s)(?:[\d._]{3}[ |]{0,3}){2}[\d._]{3}(?=\s\s|\t))/;

/** A menu, a score or a caption beside a board. Numbers alone stay, as they may be outside clues. */
function withoutSideText(text: string): string {
  if (!/\p{L}/u.test(text) || text.length > WIDEST_SCREEN) return text;
  for (const pattern of [OPEN_ROW, FRAMED_ROW, RULE_LINE]) {
    const match = pattern.exec(text);
    if (!match) continue;
    const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
    // Beside a frame that holds no letters, any two are a word.
    const isWord =
      pattern === OPEN_ROW || /\p{L}/u.test(match[0])
        ? hasWord
        : (side: string) => hasWord(side) || /\p{L}{2}/u.test(side);
    const isSide = (side: string): boolean => !/[|‖]/.test(side) && isWord(side);
    const [left, right] = [before, after].map((side) => (isSide(side) ? '' : side));
    const isFullRow = pattern !== OPEN_ROW || charactersOf(match[0]).length === 9;
    if (isFullRow && (left !== before || right !== after)) return left + match[0] + right;
  }
  return text;
}

/** Rising digits, among which a forum post marks those of a pattern: `*26`, `#58`, `1-29`, `a47`, `(12)5`. */
const ANNOTATED_MARKS =
  /^[a-z]?[*#@^%$&~!?+<>()[\]{}'"=-]{0,3}(?:[1-9][*#@^%$&~!?+<>()[\]{}'"=-]{0,3})+[a-z]?$/i;

/**
 * A row of nine cells with pencil marks, without such annotations, or `undefined` if it has none. A digit that is
 * struck out with `-` stays: the post shows the position before its step.
 */
export function withoutAnnotations(text: string): string | undefined {
  if (text.length > WIDEST_SCREEN || !/\d\d/.test(text) || !/[^\d\s|.,]/.test(text)) return undefined;
  const words = text.match(/[^\s|‖:]+/g) ?? [];
  if (words.length !== 9 || !words.every((word) => ANNOTATED_MARKS.test(word))) return undefined;
  const marks = words.map((word) => word.replace(/\D/g, ''));
  const areMarks = marks.every((cell) => new Set(cell).size === cell.length);
  // Nine rows of a one-line puzzle, with dashes or stars for blanks, look much the same.
  if (
    !areMarks ||
    words.every(({ length }) => length === 9) ||
    marks.filter(({ length }) => length > 1).length < 2
  )
    return undefined;
  return text.replace(/[^\d\s|‖:]/g, '');
}
