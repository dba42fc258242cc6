import type { ConstraintKind, NoFields } from '../kind.ts';
import { classesInEverySquare } from './squares.ts';

export const globalModularity: ConstraintKind<NoFields> = {
  name: 'global modularity',
  fields: {},
  ...classesInEverySquare((digit) => digit % 3),
  marks: () => [],
  sentence: () => 'the digits of every 2x2 square leave all three remainders when divided by 3',
};
