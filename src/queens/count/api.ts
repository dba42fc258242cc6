import {
  checkOptions,
  checkValue,
  isBoolean,
  isFunction,
  isOneOf,
  isString,
  isWholeFrom,
} from '../../pipeline/checks.ts';
import { ASYNC_CHECKS, type AsyncOptions } from '../../pipeline/options.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { InputError } from '../../runtime/errors.ts';
import { yieldIfDue } from '../../runtime/pausable.ts';
import { CONSTRAINT_CHECKS, type QueensConstraints } from '../commands/solve/api.ts';
import { noEffort } from '../engines/listing.ts';
import { findPlacements } from '../engines/solve.ts';
import { makeBoard, type QueensBoard } from '../model/board.ts';
import { answerOf, type CountJob, makeJob } from './job.ts';
import { isCountedOneByOne, MAX_COUNT_SIZE } from './method.ts';
import type { ShardRecord } from './record.ts';
import { type CountProgress, CountRun } from './run.ts';
import { SPLIT_NAMES, type SplitName } from './split.ts';
import { type ClassCount, classSizes } from './tally.ts';

export interface CountRunOptions extends AsyncOptions {
  /** A file that keeps the work done so far. The same call resumes from it, and it is kept at the end. */
  readonly checkpoint?: string;
  /** Called whenever some more of the work is done, which may be many times a second. */
  readonly onProgress?: (progress: CountProgress) => void;
}

export interface CountShardOptions extends CountRunOptions, QueensConstraints {
  /** Count solutions that differ only by rotation or reflection as one. Needs an empty board. */
  readonly fundamental?: boolean;
  /** How the work is divided. On an empty even board, shards are faster if they all have `quadrants-1`. */
  readonly split?: SplitName;
}

export interface CountQueensOptions extends CountShardOptions {
  /** Stop at this many; 0 is no limit, as by default. Such a count finds each solution in turn, on one thread. */
  readonly limit?: number;
  /** `reference` is the textbook algorithm, on one thread. */
  readonly engine?: 'fast' | 'reference';
}

const RUN_CHECKS = { ...ASYNC_CHECKS, checkpoint: isString, onProgress: isFunction };
const SHARD_CHECKS = {
  ...RUN_CHECKS,
  ...CONSTRAINT_CHECKS,
  fundamental: isBoolean,
  split: isOneOf(SPLIT_NAMES),
};

/** The exact number of ways to place `n` queens, for `n` up to 32. Rejects with a `TimeoutError` at `timeout`. */
export async function countQueens(n: number, options: CountQueensOptions = {}): Promise<bigint> {
  checkOptions(options, { ...SHARD_CHECKS, limit: isWholeFrom(0), engine: isOneOf(['fast', 'reference']) });
  const board = makeBoard(n, options.queens, options.blocked);
  if (isCountedOneByOne(board, options)) return countOneByOne(board, options);
  const { job, tally } = await finishedRun(makeJob(board, options.fundamental), options);
  return answerOf(job, tally);
}

/** How many classes of each size the solutions form under rotation and reflection, largest size first. */
export async function countQueensClasses(n: number, options: CountRunOptions = {}): Promise<ClassCount[]> {
  checkOptions(options, RUN_CHECKS);
  return classSizes(n, (await finishedRun(makeJob(makeBoard(n), true), options)).tally);
}

/** Counts part `shard`, from 1, of `shards`. The record is plain JSON, for `mergeQueensShards` on any machine. */
export async function countQueensShard(
  n: number,
  shard: number,
  shards: number,
  options: CountShardOptions = {},
): Promise<ShardRecord> {
  checkOptions(options, SHARD_CHECKS);
  checkValue('shards', shards, isWholeFrom(1));
  checkValue('shard', shard, isWholeFrom(1, shards));
  const job = makeJob(makeBoard(n, options.queens, options.blocked), options.fundamental, shard, shards);
  return (await finishedRun(job, options)).record;
}

async function finishedRun(job: CountJob, options: CountShardOptions): Promise<CountRun> {
  options.signal?.throwIfAborted();
  const run = new CountRun(job, options);
  await run.finish(options, options.onProgress);
  return run;
}

async function countOneByOne(board: QueensBoard, options: CountQueensOptions): Promise<bigint> {
  const { fundamental, limit, engine, checkpoint, onProgress, split, signal, timeout } = options;
  if (checkpoint !== undefined || onProgress || split) {
    throw new InputError(
      `checkpoint, onProgress and split are for whole counts by the fast engine, with N up to ${MAX_COUNT_SIZE}`,
    );
  }
  const deadline = Deadline.after(timeout);
  let count = 0n;
  signal?.throwIfAborted();
  for (const batch of findPlacements(board, { fundamental, limit, engine }, noEffort())) {
    count += BigInt(batch.length / board.n);
    await yieldIfDue();
    signal?.throwIfAborted();
    deadline.check();
  }
  return count;
}
