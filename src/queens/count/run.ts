import { openCheckpoint } from '#host/checkpoint-file';
import { now } from '#host/clock';
import type { CheckpointStore } from '../../host/contracts.ts';
import type { AsyncOptions } from '../../pipeline/options.ts';
import { runOrdered } from '../../pipeline/pool.ts';
import { InputError } from '../../runtime/errors.ts';
import { listed } from '../../text/wording.ts';
import { isPlainlyImpossible } from '../engines/find-one.ts';
import { type CountJob, describeJob, describeOtherJob, isSameCount, splitOf, splitsOf } from './job.ts';
import { Schedule, type Steps, task } from './queens-count.task.ts';
import { fromRecord, type RecordContent, type ShardRecord, toRecord } from './record.ts';
import type { Split, SplitName } from './split.ts';
import { addTallies, NOTHING, type Tally } from './tally.ts';

/** The wait between saves doubles from the first to the last, to spare a file system that many shards share. */
const FIRST_SAVE_SECONDS = 0.25;
const LAST_SAVE_SECONDS = 4;
/** How long a batch of units should last: long enough to hide its message, short enough to share out evenly. */
const BATCH_SECONDS = 0.02;

export interface CountProgress {
  /** The solutions found so far, in this run and those that it resumes. */
  readonly solutions: bigint;
  /** The part of the work that is done, from 0 to 1. */
  readonly fraction: number;
}

/** One job on its way from its start, or from its checkpoint, to its end. */
export class CountRun {
  readonly split: Split;
  readonly units: bigint;
  tally: Tally;
  private done: bigint;
  private readonly file?: CheckpointStore;
  private savedDone: bigint;
  private batchSize = 1;

  /** Resumes from `checkpoint`, or creates it. One that is damaged or foreign is refused, and left as it is. */
  constructor(
    readonly job: CountJob,
    { checkpoint, split }: { checkpoint?: string; split?: SplitName } = {},
  ) {
    const splits = splitsOf(job);
    if (split && !splits.includes(split)) {
      throw new InputError(
        `${describeJob(job)} cannot be split by ${split}, only by ${listed(splits, 'or')}`,
      );
    }
    this.file = checkpoint === undefined ? undefined : openCheckpoint(checkpoint);
    const text = this.file?.read();
    const saved =
      text === undefined
        ? undefined
        : readCheckpoint(text, checkpoint as string, job, split ? [split] : splits);
    this.split = splitOf(job, (saved?.split as SplitName | undefined) ?? split);
    this.units = new Schedule(this.split, job).units;
    this.tally = saved?.tally ?? NOTHING;
    this.done = saved?.done ?? 0n;
    this.savedDone = this.done;
    if (this.done > this.units)
      throw new InputError(`${checkpoint} is damaged: it claims more work than the job has`);
    // Writing at once shows a full disk or a read-only folder before any work is lost to it.
    if (!saved || this.done < this.units) this.save();
  }

  get progress(): CountProgress {
    const fraction = this.done === this.units ? 1 : Number(this.done) / Number(this.units);
    return { solutions: this.tally.solutions, fraction };
  }

  get record(): ShardRecord {
    return toRecord({ job: this.job, split: this.split.name, tally: this.tally });
  }

  async finish(options: AsyncOptions, onProgress?: (progress: CountProgress) => void): Promise<void> {
    const { threads, signal, timeout } = options;
    // A split would go through its cases for years, and find each one empty.
    if (this.done < this.units && isPlainlyImpossible(this.job.board)) {
      this.done = this.units;
      onProgress?.(this.progress);
    }
    const outputs = runOrdered(task, { job: this.job, split: this.split.name }, this.batches(), {
      threads,
      signal,
      timeout,
      offload: this.split.hasLongCases,
      onTimed: (steps, seconds) => this.resizeBatches(steps, seconds),
    });
    const start = now();
    let nextSave = start + FIRST_SAVE_SECONDS;
    const saveOnAbort = (): void => {
      try {
        this.saveChanges();
      } catch {
        // If the process lives on, the `finally` below tries again and reports the failure.
      }
    };
    signal?.addEventListener('abort', saveOnAbort);
    try {
      for await (const { end, tally } of outputs) {
        this.done = end;
        this.tally = addTallies(this.tally, tally);
        if (now() >= nextSave) {
          this.saveChanges();
          nextSave = now() + Math.min(now() - start, LAST_SAVE_SECONDS);
        }
        onProgress?.(this.progress);
      }
    } finally {
      signal?.removeEventListener('abort', saveOnAbort);
      this.saveChanges();
    }
  }

  private *batches(): Generator<Steps, void> {
    for (let start = this.done; start < this.units; ) {
      const fullEnd = start + BigInt(this.batchSize);
      const end = fullEnd < this.units ? fullEnd : this.units;
      yield { start, end };
      start = end;
    }
  }

  /** Growth is slow, because a batch may have been quick only for holding empty cases. */
  private resizeBatches({ start, end }: Steps, seconds: number): void {
    const scale = Math.min(2, BATCH_SECONDS / seconds);
    this.batchSize = Math.max(1, Math.floor(Number(end - start) * scale));
  }

  private saveChanges(): void {
    if (this.done !== this.savedDone) this.save();
  }

  private save(): void {
    const { job, split, tally, done } = this;
    this.file?.write(`${JSON.stringify(toRecord({ job, split: split.name, tally, done }))}\n`);
    this.savedDone = done;
  }
}

function readCheckpoint(text: string, path: string, job: CountJob, splits: readonly string[]): RecordContent {
  const saved = fromRecord(text, 'checkpoint', path);
  if (!isSameCount(saved.job, job) || saved.job.shard !== job.shard) {
    throw new InputError(
      `${path} is the checkpoint of another job: ${describeOtherJob(saved.job, job)}, not ${describeJob(job)}`,
    );
  }
  if (!splits.includes(saved.split)) {
    throw new InputError(`${path} was split by ${saved.split}, not by ${listed(splits, 'or')}`);
  }
  return saved;
}
