/** The `3x3::k:` strings in which forums trade killer puzzles. */

import { InputError } from '../../runtime/errors.ts';
import { groupBy } from '../../runtime/group-by.ts';
import { quote } from '../../text/wording.ts';
import { wrongCellCount } from '../input/cells.ts';
import { parseBox } from '../model/layout.ts';
import { cellName, cellNames } from '../model/puzzle.ts';
import type { Decoded } from './codec.ts';

/** Each number is a cell: the sum of its cage times 256, plus an id that tells cages of one sum apart. */
const IDS_PER_SUM = 256;

export function decodeKillerString(text: string): Decoded {
  const [box, flags, , ...codes] = text.replace(/:$/, '').split(':');
  const { rows, columns } = parseBox(box);
  if (!/^d?$/i.test(flags))
    throw new InputError(`the killer option ${quote(flags)} is not supported; only "d" is`);
  const size = rows * columns;
  if (codes.length !== size * size) throw new InputError(wrongCellCount(codes.length, size).message);
  const bad = codes.findIndex((code) => !/^\d{1,6}$/.test(code));
  if (bad >= 0)
    throw new InputError(
      `${cellName(bad, size)} holds ${quote(codes[bad])}, which is not the number of a cage`,
    );
  const cages = [...groupBy(codes.keys(), (cell) => Number(codes[cell]))]
    .map(([code, cells]) => ({ sum: Math.floor(code / IDS_PER_SUM), cells: cellNames(cells, size) }))
    // Cells outside every cage have no sum, and come alone or all under one code.
    .filter(({ sum, cells }) => sum > 0 || (cells.length > 1 && cells.length <= size));
  return { record: { puzzle: '.'.repeat(size * size), box, cages, rules: flags ? ['diagonal'] : [] } };
}
