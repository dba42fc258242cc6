import { optional, RATIO } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { eachPair } from '../meanings.ts';
import { DOTS, unmarkedPairs } from './unmarked.ts';

export interface NegativeRatio {
  readonly ratio?: number;
}

export const negativeRatio: ConstraintKind<NegativeRatio> = {
  name: 'negative black dot rule',
  fields: { ratio: optional(RATIO) },
  exemptedBy: DOTS,
  ...eachPair<NegativeRatio>(
    (_, layout) => unmarkedPairs(layout, DOTS),
    ({ ratio = 2 }) =>
      (a, b) =>
        a !== ratio * b && b !== ratio * a,
  ),
};

export const negativeRatioForPlayers: KindForPlayers<NegativeRatio> = {
  marks: () => [],
  sentence: ({ ratio = 2 }) => `neighbours without a dot are not in the ratio 1:${ratio}`,
};
