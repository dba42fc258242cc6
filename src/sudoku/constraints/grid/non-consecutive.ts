import { neighbourPairs } from '../../model/cells.ts';
import type { ConstraintKind, KindForPlayers, NoFields } from '../kind.ts';
import { eachPair } from '../meanings.ts';

export const nonConsecutive: ConstraintKind<NoFields> = {
  name: 'non-consecutive',
  fields: {},
  ...eachPair(
    (_, { size }) => neighbourPairs(size),
    () => (a, b) => Math.abs(a - b) !== 1,
  ),
};

export const nonConsecutiveForPlayers: KindForPlayers<NoFields> = {
  marks: () => [],
  sentence: () => 'cells that share a side do not hold consecutive digits',
};
