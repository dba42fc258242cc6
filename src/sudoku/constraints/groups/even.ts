import { maskWhere } from '../digits.ts';
import { CELL_SET, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { eachCell } from '../meanings.ts';

export const even: ConstraintKind<OnCells> = {
  name: 'even cell',
  fields: { cells: CELL_SET },
  ...eachCell((digit) => digit % 2 === 0),

  proposal: { shape: 'cell', on: (cells) => [{ cells }] },
};

export const evenForPlayers: KindForPlayers<OnCells> = {
  marks: ({ cells }) => [{ shape: 'square', cells }],
  sentence: () => 'a digit in a grey square is even',

  deductions: ({ cells }, { size }) => [
    {
      cells,
      grounds: [],
      keep: maskWhere(size, (digit) => digit % 2 === 0),
      reason: () => 'A digit in a grey square is even.',
    },
  ],
};
