import { type House, ray } from '../../model/cells.ts';
import type { ConstraintKind, KindForPlayers, NoFields } from '../kind.ts';
import { NO_REPEATS } from '../meanings.ts';

export const risingHouse = (size: number): House => ({
  kind: 'diagonal',
  index: 1,
  cells: ray(size, size - 1, [1, -1]),
});

export const risingDiagonal: ConstraintKind<NoFields> = {
  name: 'rising diagonal',
  fields: {},
  houses: (_, { size }) => [risingHouse(size)],
  ...NO_REPEATS,
};

export const risingDiagonalForPlayers: KindForPlayers<NoFields> = {
  marks: (_, { size }) => [{ shape: 'diagonal', cells: risingHouse(size).cells }],
  sentence: () => 'the diagonal from the bottom left holds every digit once',
};
