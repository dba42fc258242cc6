import { type Offset, pairsApart } from '../../model/cells.ts';
import type { ConstraintKind, KindForPlayers, NoFields } from '../kind.ts';
import { NO_REPEATS } from '../meanings.ts';

/** Rows and columns already part the cells that share a side. */
const MOVES: readonly Offset[] = [
  [1, -1],
  [1, 1],
];

export const antiKing: ConstraintKind<NoFields> = {
  name: 'anti-king',
  fields: {},
  distinct: (_, { size }) => pairsApart(size, MOVES),
  ...NO_REPEATS,
};

export const antiKingForPlayers: KindForPlayers<NoFields> = {
  marks: () => [],
  sentence: () => 'cells that touch at a corner differ',
};
