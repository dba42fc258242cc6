import { maskWhere } from '../digits.ts';
import { CELL_SET, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { eachCell } from '../meanings.ts';
import { restriction } from '../reasoning/reasoning.ts';

export const even: ConstraintKind<OnCells> = {
  name: 'even cell',
  fields: { cells: CELL_SET },
  ...eachCell((digit) => digit % 2 === 0),

  proposal: { shape: 'cell', on: (cells) => [{ cells }] },
};

export const evenForPlayers: KindForPlayers<OnCells> = {
  marks: ({ cells }) => [{ shape: 'square', cells }],
  sentence: () => 'a digit in a grey square is even',

  isReadWith: () => true,
  reasoning: (_, { size }, marks) =>
    restriction(
      marks.flatMap(({ cells }) => cells),
      maskWhere(size, (digit) => digit % 2 === 0),
      'a digit in a grey square is even',
    ),
};
