import type { Task } from '../../pipeline/task.ts';
import { asPausable, type Pausable } from '../../runtime/pausable.ts';
import { type CountJob, splitOf } from './job.ts';
import { Schedule } from './schedule.ts';
import type { SplitName } from './split.ts';
import { addTallies, NOTHING, type Tally } from './tally.ts';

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
