import { DIFFERENCE, optional } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { differBy } from './difference.ts';
import { DOTS, onlyWhereMarked } from './unmarked.ts';

export interface NegativeDifference {
  readonly difference?: number;
}

export const negativeDifference: ConstraintKind<NegativeDifference> = {
  name: 'negative white dot rule',
  fields: { difference: optional(DIFFERENCE) },
  ...onlyWhereMarked<NegativeDifference>(DOTS, differBy),
};

export const negativeDifferenceForPlayers: KindForPlayers<NegativeDifference> = {
  marks: () => [],
  sentence: ({ difference = 1 }) => `neighbours without a dot do not differ by ${difference}`,
};
