/** How large a list or a count will be, and how long it will take. */

import { countBits } from '../../runtime/bits.ts';
import { Random } from '../../runtime/random.ts';
import { counted } from '../../text/wording.ts';
import { isConstrained, type QueensBoard } from '../model/board.ts';
import { emptyRowsOf, nthMember, type OpenSquares, openSquaresOf, withQueen } from './bit-sets.ts';
import type { CountJob } from './job.ts';
import { MAX_COUNT_SIZE } from './method.ts';
import type { SplitName } from './split.ts';

// From the shards measured in docs/performance.md.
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

/** The command warns of a count that will take this long. */
export const LONG_SECONDS = 3600;

/** Such as `5 hours` or `290 years`, to two digits. */
export function roughDuration(seconds: number): string {
  const hours = seconds / 3600;
  const rough = (amount: number, unit: string): string =>
    counted(Math.round(Number(amount.toPrecision(2))), unit);
  if (hours < 48) return rough(hours, 'hour');
  const days = hours / 24;
  return days < 730 ? rough(days, 'day') : rough(days / 365, 'year');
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

const PROBES = 1000;

/**
 * Knuth's estimate of the completions of a board up to 32 wide. A probe places queens at random. If it fills the
 * board, it stands for as many completions as the product of the choices that it had.
 */
function probeCompletions(board: QueensBoard): number {
  const random = new Random(0);
  const open = openSquaresOf(board);
  const rows = emptyRowsOf(board);
  let sum = 0;
  for (let done = 0; done < PROBES; done++) sum += probe(open, rows, random);
  return sum / PROBES;
}

function probe(open: OpenSquares, rows: readonly number[], random: Random): number {
  if (rows.length === 0) return 1;
  // Far fewer probes reach a dead end if the row with the fewest open squares goes first.
  const row = rows.reduce((best, other) => (countBits(open[other]) < countBits(open[best]) ? other : best));
  const choices = countBits(open[row]);
  if (choices === 0) return 0;
  const column = nthMember(open[row], random.below(choices));
  const rest = rows.filter((other) => other !== row);
  return choices * probe(withQueen(open, [row, column]), rest, random);
}
