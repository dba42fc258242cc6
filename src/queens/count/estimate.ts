import { isConstrained, type QueensBoard } from '../model/board.ts';
import type { CountJob } from './job.ts';
import { MAX_COUNT_SIZE } from './method.ts';
import { probeCompletions } from './probes.ts';
import type { SplitName } from './split.ts';

// From the shards measured in docs/clusters.md.
const MEASURED_SIZE = 22;
const MEASURED_SECONDS = 14_000;
const QUADRANTS_SHARE = 0.65;
const GROWTH_TO_NEXT_ODD = 4.5;
const GROWTH_TO_NEXT_EVEN = 100;

/** Roughly how long one core needs for the job. Nothing for a board with constraints, where only a trial can tell. */
export function estimateCoreSeconds({ board, shards }: CountJob, split: SplitName): number | undefined {
  if (isConstrained(board)) return undefined;
  const even = MEASURED_SECONDS * GROWTH_TO_NEXT_EVEN ** Math.floor((board.n - MEASURED_SIZE) / 2);
  return (
    (board.n % 2 === 1 ? even * GROWTH_TO_NEXT_ODD : split === 'halves-1' ? even : even * QUADRANTS_SHARE) /
    shards
  );
}

/** Roughly how many placements a board has. Nothing for one that is too large to tell. */
export function estimatePlacements(board: QueensBoard, fundamental = false): number | undefined {
  const { n } = board;
  if (n > MAX_COUNT_SIZE) return undefined;
  if (isConstrained(board)) return probeCompletions(board);
  // 2 n! / 2.54^n is within a tenth of every known count from N = 16 up.
  let estimate = 2;
  for (let factor = 1; factor <= n; factor++) estimate *= factor / 2.54;
  return fundamental ? estimate / 8 : estimate;
}
