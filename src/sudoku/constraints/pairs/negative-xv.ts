import type { ConstraintKind, NoFields } from '../kind.ts';
import { eachPair } from '../meanings.ts';
import { unmarkedPairs } from './unmarked.ts';

const XV = ['xv'];

export const negativeXv: ConstraintKind<NoFields> = {
  name: 'negative XV rule',
  fields: {},
  exemptedBy: XV,
  ...eachPair((_, layout) => unmarkedPairs(layout, XV), () => (a, b) => a + b !== 5 && a + b !== 10),
  marks: () => [],
  sentence: () => 'neighbours without an X or a V add up to neither 10 nor 5',
};
