import { InputError } from '../../runtime/errors.ts';
import { counted, listed } from '../../text/wording.ts';
import { isConstrained, type QueensBoard, refuseFundamental } from '../model/board.ts';
import { ColumnsSplit, isRoomy } from './columns-split.ts';
import { HalvesSplit } from './halves-split.ts';
import { MAX_COUNT_SIZE } from './method.ts';
import { QuadrantsSplit } from './quadrants-split.ts';
import { RowsSplit } from './rows-split.ts';
import type { Split, SplitName } from './split.ts';
import { classSizes, type Tally } from './tally.ts';

/** One shard of a count. A whole count is shard 1 of 1. */
export interface CountJob {
  readonly board: QueensBoard;
  readonly fundamental: boolean;
  readonly shard: number;
  readonly shards: number;
}

export function makeJob(board: QueensBoard, fundamental = false, shard = 1, shards = 1): CountJob {
  if (board.n > MAX_COUNT_SIZE) {
    throw new InputError(`solutions can be counted for N up to ${MAX_COUNT_SIZE}, not ${board.n}`);
  }
  if (fundamental) refuseFundamental(board);
  if (!Number.isSafeInteger(shard) || !Number.isSafeInteger(shards) || shard < 1 || shard > shards) {
    throw new InputError(
      `there is no shard ${shard}/${shards}: shard K/M needs whole numbers, with K from 1 to M`,
    );
  }
  return { board, fundamental, shard, shards };
}

/** The splits that can count a job, the default first. */
export function splitsOf({ board, shards }: CountJob): SplitName[] {
  if (isConstrained(board)) return [isRoomy(board) ? 'columns-1' : 'rows-1'];
  if (board.n % 2 === 1) return ['halves-1'];
  // A shard that is run again must merge with those of any earlier release, so it takes the faster split only if told to.
  return shards === 1 ? ['quadrants-1', 'halves-1'] : ['halves-1', 'quadrants-1'];
}

export function splitOf(job: CountJob, name = splitsOf(job)[0]): Split {
  const { board, fundamental } = job;
  if (name === 'halves-1') return new HalvesSplit(board.n, fundamental);
  if (name === 'quadrants-1') return new QuadrantsSplit(board.n, fundamental);
  return name === 'columns-1' ? new ColumnsSplit(board) : new RowsSplit(board);
}

/** The number that the job asks for, given the tally of all its shards. */
export function answerOf({ board, fundamental }: CountJob, tally: Tally): bigint {
  if (!fundamental) return tally.solutions;
  return classSizes(board.n, tally).reduce((sum, { classes }) => sum + classes, 0n);
}

/** Such as `shard 3/64 of the fundamental count for N = 18`. */
export function describeJob({ board, fundamental, shard, shards }: CountJob): string {
  const part = shards > 1 ? `shard ${shard}/${shards} of ` : '';
  const extras = [
    ...(board.queens.length > 0 ? [counted(board.queens.length, 'placed queen')] : []),
    ...(board.blocked.length > 0 ? [counted(board.blocked.length, 'blocked square')] : []),
  ];
  const constraints = extras.length > 0 ? ` with ${listed(extras)}` : '';
  return `${part}the ${fundamental ? 'fundamental ' : ''}count for N = ${board.n}${constraints}`;
}

/** Whether two jobs are shards, the same or different, of one count. */
export const isSameCount = (a: CountJob, b: CountJob): boolean =>
  JSON.stringify([a.board, a.fundamental, a.shards]) === JSON.stringify([b.board, b.fundamental, b.shards]);

/** `describeJob`, for a job that was found where `expected` was wanted. */
export function describeOtherJob(job: CountJob, expected: CountJob): string {
  const readsTheSame = describeJob({ ...job, shard: expected.shard }) === describeJob(expected);
  return `${describeJob(job)}${readsTheSame && !isSameCount(job, expected) ? ' in other places' : ''}`;
}
