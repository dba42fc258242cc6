import type { Deadline } from '../../runtime/deadline.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import type { Tally } from './tally.ts';

export const SPLIT_NAMES = ['halves-1', 'quadrants-1', 'columns-1', 'rows-1'] as const;

export type SplitName = (typeof SPLIT_NAMES)[number];

/**
 * A way to divide the solutions of a board into numbered cases. Checkpoints and shard records name their split
 * and depend on every detail of it, so a split never changes: a different one needs a different name.
 * docs/clusters.md defines each in words. How a case is counted may change freely.
 */
export interface Split {
  readonly name: SplitName;
  readonly cases: bigint;
  /** How many successive cases of a shard make one unit, the least that a checkpoint records. */
  readonly casesPerUnit: number;
  /** Whether one case can run for long without a look at its deadline. */
  readonly hasLongCases: boolean;
  count(index: bigint, deadline: Deadline): Tally | Pausable<Tally>;
}
