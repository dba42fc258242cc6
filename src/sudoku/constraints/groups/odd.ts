import { maskWhere } from '../digits.ts';
import { CELL_SET, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { eachCell } from '../meanings.ts';
import { restriction } from '../reasoning/reasoning.ts';

export const odd: ConstraintKind<OnCells> = {
  name: 'odd cell',
  fields: { cells: CELL_SET },
  ...eachCell((digit) => digit % 2 === 1),

  proposal: { shape: 'cell', on: (cells) => [{ cells }] },
};

export const oddForPlayers: KindForPlayers<OnCells> = {
  marks: ({ cells }) => [{ shape: 'disc', cells }],
  sentence: () => 'a digit in a grey circle is odd',

  isReadWith: () => true,
  reasoning: (_, { size }, marks) =>
    restriction(
      marks.flatMap(({ cells }) => cells),
      maskWhere(size, (digit) => digit % 2 === 1),
      'a digit in a grey circle is odd',
    ),
};
