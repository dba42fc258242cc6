import { DIFFERENCE, optional } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { eachPair } from '../meanings.ts';
import { DOTS, unmarkedPairs } from './unmarked.ts';

export interface NegativeDifference {
  readonly difference?: number;
}

export const negativeDifference: ConstraintKind<NegativeDifference> = {
  name: 'negative white dot rule',
  fields: { difference: optional(DIFFERENCE) },
  exemptedBy: DOTS,
  ...eachPair<NegativeDifference>(
    (_, layout) => unmarkedPairs(layout, DOTS),
    ({ difference = 1 }) =>
      (a, b) =>
        Math.abs(a - b) !== difference,
  ),
};

export const negativeDifferenceForPlayers: KindForPlayers<NegativeDifference> = {
  marks: () => [],
  sentence: ({ difference = 1 }) => `neighbours without a dot do not differ by ${difference}`,
};
