import { thirdOf, thirdsText } from '../digits.ts';
import type { ConstraintKind, KindForPlayers, NoFields } from '../kind.ts';
import { classesInEverySquare } from './squares.ts';

export const globalEntropy: ConstraintKind<NoFields> = {
  name: 'global entropy',
  fields: {},
  ...classesInEverySquare(thirdOf),
};

export const globalEntropyForPlayers: KindForPlayers<NoFields> = {
  marks: () => [],
  sentence: (_, { size }) => `every 2x2 square holds ${thirdsText(size)}`,
};
