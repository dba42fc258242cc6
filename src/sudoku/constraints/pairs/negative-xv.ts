import { optional } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { onlyWhereMarked } from './unmarked.ts';

export interface NegativeXv {
  /** The only sum that is ruled out. By default both 5 and 10 are. */
  readonly sum?: number;
}

export const negativeXv: ConstraintKind<NegativeXv> = {
  name: 'negative XV rule',
  fields: { sum: optional({ form: 'number', least: 2, most: 50 }) },
  ...onlyWhereMarked<NegativeXv>(
    ['xv'],
    ({ sum }) =>
      (a, b) =>
        (sum ? [sum] : [5, 10]).includes(a + b),
  ),
};

export const negativeXvForPlayers: KindForPlayers<NegativeXv> = {
  marks: () => [],
  sentence: ({ sum }) => `neighbours without an X or a V do not add up to ${sum ?? '10 or 5'}`,
};
