import type { ConstraintKind, KindForPlayers, NoFields } from '../kind.ts';
import { classesInEverySquare } from './squares.ts';

export const globalModularity: ConstraintKind<NoFields> = {
  name: 'global modularity',
  fields: {},
  ...classesInEverySquare((digit) => digit % 3),
};

export const globalModularityForPlayers: KindForPlayers<NoFields> = {
  marks: () => [],
  sentence: () => 'the digits of every 2x2 square leave all three remainders when divided by 3',
};
