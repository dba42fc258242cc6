import { type Offset, pairsApart } from '../../model/cells.ts';
import type { ConstraintKind, KindForPlayers, NoFields } from '../kind.ts';
import { NO_REPEATS } from '../meanings.ts';

const MOVES: readonly Offset[] = [
  [1, -2],
  [1, 2],
  [2, -1],
  [2, 1],
];

export const antiKnight: ConstraintKind<NoFields> = {
  name: 'anti-knight',
  fields: {},
  distinct: (_, { size }) => pairsApart(size, MOVES),
  ...NO_REPEATS,
};

export const antiKnightForPlayers: KindForPlayers<NoFields> = {
  marks: () => [],
  sentence: () => 'cells a knight’s move apart differ',
};
