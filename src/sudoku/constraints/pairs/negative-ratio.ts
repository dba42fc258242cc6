import { optional, RATIO } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { areInRatio } from './ratio.ts';
import { DOTS, onlyWhereMarked } from './unmarked.ts';

export interface NegativeRatio {
  readonly ratio?: number;
}

export const negativeRatio: ConstraintKind<NegativeRatio> = {
  name: 'negative black dot rule',
  fields: { ratio: optional(RATIO) },
  ...onlyWhereMarked<NegativeRatio>(DOTS, areInRatio),
};

export const negativeRatioForPlayers: KindForPlayers<NegativeRatio> = {
  marks: () => [],
  sentence: ({ ratio = 2 }) => `neighbours without a dot are not in the ratio 1:${ratio}`,
};
