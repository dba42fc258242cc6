/** A worker's part of a count: the schedule that orders a shard's cases, and the task that counts a stretch of it. */

import type { Task } from '../../pipeline/task.ts';
import { asPausable, type Pausable } from '../../runtime/pausable.ts';
import { type CountJob, splitOf } from './job.ts';
import type { Split, SplitName } from './split.ts';
import { addTallies, NOTHING, type Tally } from './tally.ts';

/**
 * Which cases a shard has, and in what order it counts them. Like a split, this is part of the record format.
 *
 * Cases are given to the shards in turn, which evens out their work. A shard's cases are grouped into units, and
 * these are visited in golden-ratio strides, so that the part done is always a fair sample of the whole.
 */
export class Schedule {
  readonly units: bigint;
  private readonly stride: bigint;
  private readonly firstCase: bigint;
  private readonly shards: bigint;
  private readonly casesPerUnit: bigint;

  constructor(
    private readonly split: Split,
    { shard, shards }: CountJob,
  ) {
    this.firstCase = BigInt(shard - 1);
    this.shards = BigInt(shards);
    this.casesPerUnit = BigInt(split.casesPerUnit);
    this.units = divideUp(divideUp(split.cases - this.firstCase, this.shards), this.casesPerUnit);
    this.stride = (this.units * 618_034n) / 1_000_000n;
    while (greatestCommonDivisor(this.stride, this.units) !== 1n) this.stride++;
  }

  /** The cases of the unit that is visited when `step` others are done. */
  *casesAt(step: bigint): Generator<bigint, void> {
    const unit = (step * this.stride) % this.units;
    let index = this.firstCase + unit * this.casesPerUnit * this.shards;
    for (let left = this.split.casesPerUnit; left > 0 && index < this.split.cases; left--) {
      yield index;
      index += this.shards;
    }
  }
}

const divideUp = (a: bigint, b: bigint): bigint => (a + b - 1n) / b;

const greatestCommonDivisor = (a: bigint, b: bigint): bigint =>
  b === 0n ? a : greatestCommonDivisor(b, a % b);

/** The steps of a schedule from `start` up to, but without, `end`. */
export interface Steps {
  readonly start: bigint;
  readonly end: bigint;
}

interface Counted {
  readonly end: bigint;
  readonly tally: Tally;
}

export const task: Task<{ job: CountJob; split: SplitName }, Steps, Counted> = {
  name: 'queens-count',
  prepare({ job, split: name }) {
    const split = splitOf(job, name);
    const schedule = new Schedule(split, job);
    return function* ({ start, end }, deadline): Pausable<Counted> {
      let tally = NOTHING;
      for (let step = start; step < end; step++) {
        for (const index of schedule.casesAt(step)) {
          deadline.check();
          tally = addTallies(tally, yield* asPausable(split.count(index, deadline)));
        }
        yield 'paused';
      }
      return { end, tally };
    };
  },
};
