/**
 * HoDoKu's library lines: `:technique:digits:cells:deleted candidates:eliminations:placements:extra`.
 * The cells and the deleted candidates are the position. The other fields describe a step from it.
 */

import { InputError } from '../../runtime/errors.ts';
import { range } from '../../runtime/range.ts';
import { quote } from '../../text/wording.ts';
import { wrongCellCount } from '../input/cells.ts';
import { geometryOf } from '../model/geometry.ts';
import { CLASSIC } from '../model/layout.ts';
import type { Decoded } from './codec.ts';

const DIGIT_SYMBOLS = [...'123456789'];

export function decodeHodoku(text: string): Decoded {
  const [, , , cells, deleted = ''] = text.split(':');
  // A plus sign marks a digit that the player placed, which holds as a clue does.
  const puzzle = cells.trim().replace(/\+(?=[1-9])/g, '');
  if (puzzle.length !== 81) throw new InputError(wrongCellCount(puzzle.length, 9).message);
  const deletions = deleted.match(/\S+/g) ?? [];
  const bad = deletions.find((deletion) => !/^[1-9]{3}$/.test(deletion));
  if (bad) {
    throw new InputError(`a deleted candidate is its digit, row and column, such as 612; got ${quote(bad)}`);
  }
  if (deletions.length === 0) return { record: { puzzle } };
  const candidates = range(81).map((cell) => candidatesLeft(cell, puzzle, deletions));
  return { record: { puzzle, candidates } };
}

/** The cells by themselves, known by their plus signs. */
export const decodeHodokuCells = (cells: string): Decoded => decodeHodoku(`:::${cells}`);

function candidatesLeft(cell: number, puzzle: string, deletions: readonly string[]): string {
  if (DIGIT_SYMBOLS.includes(puzzle[cell])) return puzzle[cell];
  const place = `${Math.floor(cell / 9) + 1}${(cell % 9) + 1}`;
  const kept = DIGIT_SYMBOLS.filter((digit) => !deletions.includes(digit + place));
  const seen = geometryOf(CLASSIC).peers[cell].map((peer) => puzzle[peer]);
  const marks = kept.filter((digit) => !seen.includes(digit));
  // A lone mark would be read as a clue, and the player has yet to find this single.
  return (marks.length === 1 ? kept : marks).join('');
}
