import type { House } from '../../model/cells.ts';
import type { ConstraintKind, KindForPlayers, NoFields } from '../kind.ts';
import { NO_REPEATS } from '../meanings.ts';
import { fallingHouse } from './falling-diagonal.ts';
import { risingHouse } from './rising-diagonal.ts';

const bothDiagonals = (size: number): House[] => [fallingHouse(size), risingHouse(size)];

export const diagonal: ConstraintKind<NoFields> = {
  name: 'diagonal',
  fields: {},
  houses: (_, { size }) => bothDiagonals(size),
  ...NO_REPEATS,
};

export const diagonalForPlayers: KindForPlayers<NoFields> = {
  marks: (_, { size }) => bothDiagonals(size).map(({ cells }) => ({ shape: 'diagonal', cells })),
  sentence: () => 'both long diagonals hold every digit once',
};
