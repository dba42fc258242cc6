import { maskWhere } from '../digits.ts';
import { CELL_SET, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { eachCell } from '../meanings.ts';

export const odd: ConstraintKind<OnCells> = {
  name: 'odd cell',
  fields: { cells: CELL_SET },
  ...eachCell((digit) => digit % 2 === 1),

  proposal: { shape: 'cell', on: (cells) => [{ cells }] },
};

export const oddForPlayers: KindForPlayers<OnCells> = {
  marks: ({ cells }) => [{ shape: 'disc', cells }],
  sentence: () => 'a digit in a grey circle is odd',

  deductions: ({ cells }, { size }) => [
    {
      cells,
      grounds: [],
      keep: maskWhere(size, (digit) => digit % 2 === 1),
      reason: () => 'A digit in a grey circle is odd.',
    },
  ],
};
