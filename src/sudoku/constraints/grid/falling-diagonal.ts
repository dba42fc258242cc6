import { type House, ray } from '../../model/cells.ts';
import type { ConstraintKind, KindForPlayers, NoFields } from '../kind.ts';
import { NO_REPEATS } from '../meanings.ts';

export const fallingHouse = (size: number): House => ({
  kind: 'diagonal',
  index: 0,
  cells: ray(size, 0, [1, 1]),
});

export const fallingDiagonal: ConstraintKind<NoFields> = {
  name: 'falling diagonal',
  fields: {},
  houses: (_, { size }) => [fallingHouse(size)],
  ...NO_REPEATS,
};

export const fallingDiagonalForPlayers: KindForPlayers<NoFields> = {
  marks: (_, { size }) => [{ shape: 'diagonal', cells: fallingHouse(size).cells }],
  sentence: () => 'the diagonal from the top left holds every digit once',
};
