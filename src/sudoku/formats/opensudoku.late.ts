/**
 * A game that OpenSudoku saved: `version: 1`, then `value|notes|editable|` for each cell, with a second field of notes
 * in later versions. Only the cells that cannot be edited are clues.
 */
import { InputError } from '../../runtime/errors.ts';
import { range } from '../../runtime/range.ts';
import type { Decoded } from './codec.ts';

export function decodeOpenSudoku(text: string): Decoded {
  const fields = text.replace(/^version: ?\d+\s+|\|$/g, '').split('|');
  const width = fields.length / 81;
  if (width !== 3 && width !== 4) {
    throw new InputError(`a saved game has 3 or 4 fields for each of 81 cells; got ${fields.length} in all`);
  }
  const clues = range(81).map((cell) =>
    fields[(cell + 1) * width - 1] === '0' ? fields[cell * width] : '0',
  );
  return { record: { puzzle: clues.join('') } };
}
