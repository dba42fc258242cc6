/**
 * Links that carry a 9x9 grid openly, such as SudokuWiki's, and that site's packed boards. The address names the
 * variant: `SudokuX.aspx?bd=105007093...`. See https://www.sudokuwiki.org/Sudoku_String_Definitions.
 */

import { InputError } from '../../runtime/errors.ts';
import { quote } from '../../text/wording.ts';
import type { RuleName } from '../constraints/rules.ts';
import { wrongCellCount } from '../input/cells.ts';
import { namesConstraint, ruleCalled } from '../input/rule-names.ts';
import { defaultSymbols, marksText } from '../model/puzzle.ts';
import type { SudokuPuzzle } from '../output/types.ts';
import type { Decoded } from './codec.ts';

const BOARD = /(?<=[?&]bd=)[^&#]*|(?<![\da-z])[\d.]{81}(?![\da-z])/i;

/** The first letter of a packed board, for the variants that need nothing but the cells. */
const PACKED_RULES: Readonly<Record<string, readonly RuleName[]>> = {
  S: [],
  X: ['diagonal'],
  W: ['windoku'],
  C: ['disjoint-groups'],
};

/** The words of an address that name a variant, less options that are switched off. */
function variantsIn(link: string): string[] {
  const words = link
    .replace(BOARD, '')
    .replace(/[\w-]+=(?:0|false|no|off)\b/gi, '')
    .split(/[^\w-]+/);
  return words
    .map((word) => word.replace(/solver|player|daily|print/gi, '').replace(/^colou?rsudoku$/i, 'disjoint'))
    .filter((word) => ruleCalled(word) || namesConstraint(word));
}

/** A link to a classic puzzle in plain digits needs no codec. */
export const puzzlesInLink = (link: string): string[] =>
  /sudokuwiki\.org/i.test(link) || variantsIn(link).length > 0 ? [link] : [];

export function decodeGridLink(link: string): Decoded {
  const [board] = BOARD.exec(link) ?? [''];
  const rules = variantsIn(link).map((word) => {
    const rule = ruleCalled(word);
    if (rule) return rule;
    throw new InputError(`the link is to a variant, ${quote(word)}, that cannot be read from it`);
  });
  const isPacked = /^[A-Z]\d[A-Z]/.test(board);
  const record = isPacked ? decodePackedBoard(board).record : unpackedBoard(board);
  return { record: { ...record, rules: [...rules, ...(record.rules ?? [])] } };
}

function unpackedBoard(board: string): SudokuPuzzle {
  if (board.length === 81) return { puzzle: board };
  if (!/^[\da-v]{162}$/.test(board)) throw new InputError(wrongCellCount(board.length, 9).message);
  // The older packed form has two digits of base 32 a cell: its candidates, above a bit that marks a clue.
  return recordOfMarks(pairsOf(board, 32).map((code) => code >> 1));
}

/**
 * `S9B`, for the variant, the size and the version, and then two digits of base 36 a cell: 0 for a blank, a clue,
 * the size plus a digit that the player placed, or 18 plus the bits of the candidates.
 */
export function decodePackedBoard(text: string): Decoded {
  const [kind, body] = [text.slice(0, 3), text.slice(3)];
  const [rules, size] = [PACKED_RULES[kind[0]], Number(kind[1])];
  if (!rules || !/^.[69]B$/.test(kind)) {
    throw new InputError(
      `SudokuWiki's packed form ${quote(kind)} is not supported; S9B, X9B, W9B and C9B are`,
    );
  }
  if (!/^[\da-z]*$/i.test(body) || body.length !== 2 * size * size) {
    throw new InputError(`${kind} is followed by ${2 * size * size} letters and digits; got ${quote(body)}`);
  }
  const masks = pairsOf(body, 36).map((code) => (code > 18 ? code - 18 : code && 1 << ((code - 1) % size)));
  return { record: { ...recordOfMarks(masks), rules } };
}

const pairsOf = (text: string, base: number): number[] =>
  (text.match(/../g) ?? []).map((pair) => Number.parseInt(pair, base));

function recordOfMarks(masks: readonly number[]): SudokuPuzzle {
  const size = Math.sqrt(masks.length);
  const bad = masks.findIndex((mask) => mask >> size);
  if (bad >= 0) throw new InputError(`cell ${bad + 1} of the packed board has a digit above ${size}`);
  const marks = masks.map((mask) => marksText(mask, defaultSymbols(size)) || '.');
  const puzzle = marks.map((cell) => (cell.length === 1 ? cell : '.')).join('');
  return marks.some((cell) => cell.length > 1) ? { puzzle, candidates: marks } : { puzzle };
}
