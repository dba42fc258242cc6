/** Runs a task over threads, and gives its outputs in order. docs/architecture.md says when workers start. */

import { nextTurn } from '#host/clock';
import { canStartWorkers, countCores, startWorker } from '#host/threads';
import type { WorkerHandle } from '../host/contracts.ts';
import { onTimeout } from '../runtime/deadline.ts';
import { InputError } from '../runtime/errors.ts';
import { finish, yieldIfDue } from '../runtime/pausable.ts';
import {
  type Assignment,
  type Attempt,
  attempt,
  type Reply,
  type Runner,
  type Task,
  type WorkItem,
} from './task.ts';

export interface ThreadOptions {
  /** How many threads work at once, the calling one included. By default, one for each core. */
  readonly threads?: number;
  readonly signal?: AbortSignal;
}

export interface PoolOptions<Input = unknown> extends ThreadOptions {
  /** Seconds after which the whole run fails with a `TimeoutError`. */
  readonly timeout?: number;
  /** For inputs that cannot be cut short at a deadline: workers start at once, and do all the work. */
  readonly offload?: boolean;
  /** How many inputs are read ahead for each thread, if they are too large for the usual number. */
  readonly window?: number;
  /** The least that the whole job will take on one thread. The workers that this pays for start at once. */
  readonly leastSeconds?: number;
  /** Hears how long each input took, for a caller that cuts its work to size. */
  readonly onTimed?: (input: Input, seconds: number) => void;
  /** What a worker is sent in place of an input: a copy without what is slow to send, and that the task does not read. */
  readonly forWorker?: (input: Input) => Input;
  /** How to take apart an input that proves slow, so that its parts are shared out and come back one by one. */
  readonly splitting?: { canSplit(input: Input): boolean; split(input: Input): Input[] };
}

/** The longest that the calling thread goes without handling signals. */
const SLICE_SECONDS = 0.25;
/** The same where there are no workers, and a page may be waiting to draw. */
const SHORT_SLICE_SECONDS = 0.04;
/** How long a worker tries an input that could be split instead. That much work is then lost. */
const SPLIT_AFTER_SECONDS = 1;
/** About what it costs to start a thread. One more is started each time the work has taken this much longer. */
const THREAD_START_SECONDS = 0.025;
/** Serving so many workers is a job of its own, so the calling thread then leaves its share to one more. */
export const MANY_WORKERS = 7;
/** Inputs read ahead of the oldest unfinished one. */
const WINDOW_PER_THREAD = 12;
/** Inputs queued at a worker, to last it while the calling thread is busy with its own. */
const QUEUE_DEPTH = 3;
/** Where each input takes less than this, the queue is deeper, since reading and writing then take as long. */
const BRIEF_SECONDS = 0.002;
const BRIEF_QUEUE_DEPTH = 10;

export interface FinishedJob<Input, Output> {
  /** One of the inputs, or a part of one that was taken apart. */
  readonly input: Input;
  readonly output: Output;
}

/**
 * Runs a task on each input, and yields the jobs in input order. Only a bounded number of inputs is read
 * ahead, so a slow consumer slows the producer. The calling thread takes its share of the work, and a small
 * job never starts a worker. A worker that dies fails the run.
 */
export async function* runJobs<Settings, Input, Output>(
  task: Task<Settings, Input, Output>,
  settings: Settings,
  inputs: Iterable<Input> | AsyncIterable<Input>,
  options: PoolOptions<Input> = {},
): AsyncGenerator<FinishedJob<Input, Output>, void> {
  const { signal, timeout } = options;
  signal?.throwIfAborted();
  const pool = new Pool(task, settings, options);
  const abort = (): void => pool.fail(signal?.reason);
  const cancelTimer = onTimeout(timeout, (error) => pool.fail(error));
  signal?.addEventListener('abort', abort);
  try {
    void pool.feed(inputs);
    for (let job = await pool.nextFinished(); job; job = await pool.nextFinished()) {
      yield { input: job.input, output: job.output as Output };
    }
  } finally {
    cancelTimer();
    signal?.removeEventListener('abort', abort);
    pool.close();
  }
}

/** The same, for a caller that needs only the outputs. */
export async function* runOrdered<Settings, Input, Output>(
  task: Task<Settings, Input, Output>,
  settings: Settings,
  inputs: Iterable<Input> | AsyncIterable<Input>,
  options?: PoolOptions<Input>,
): AsyncGenerator<Output, void> {
  for await (const { output } of runJobs(task, settings, inputs, options)) yield output;
}

interface Job<Input, Output> {
  readonly input: Input;
  /** It is an input that ran out of time, or a part of one. It may well be slow, so it shares no queue. */
  readonly isRetry?: boolean;
  state: 'waiting' | 'taken' | 'finished';
  output?: Output;
}

/** Lets one piece of asynchronous code sleep until another has changed something. */
class Condition {
  notify = (): void => {};

  wait(): Promise<void> {
    return new Promise((resolve) => {
      this.notify = resolve;
    });
  }
}

class Pool<Settings, Input, Output> {
  /** Every job that has been read and not yet handed out, in input order. */
  private readonly window: Job<Input, Output>[] = [];
  /** Those that no thread has taken yet. */
  private waiting: Job<Input, Output>[] = [];
  private readonly workers: Thread<Job<Input, Output>, Output>[] = [];
  private readonly changed = new Condition();
  private readonly windowHasRoom = new Condition();
  private readonly hasWorkers: boolean;
  private runner?: Runner<Input, Output>;
  /** False once an input has outlasted a slice: from then on the calling thread only dispatches. */
  private worksHere: boolean;
  private threads?: number;
  private secondsWorked = 0;
  private latestSeconds = Number.POSITIVE_INFINITY;
  private inputEnd?: { error?: unknown };
  private failure?: { error: unknown };
  private closed = false;

  constructor(
    private readonly task: Task<Settings, Input, Output>,
    private readonly settings: Settings,
    private readonly options: PoolOptions<Input>,
  ) {
    this.hasWorkers = canStartWorkers(options.threads);
    this.worksHere = !(options.offload && this.hasWorkers);
  }

  async feed(inputs: Iterable<Input> | AsyncIterable<Input>): Promise<void> {
    const { window = WINDOW_PER_THREAD } = this.options;
    try {
      for await (const input of inputs) {
        const job: Job<Input, Output> = { input, state: 'waiting' };
        this.window.push(job);
        this.waiting.push(job);
        this.changed.notify();
        while (!this.closed && this.window.length >= window * (this.workers.length + 1)) {
          await this.windowHasRoom.wait();
        }
        if (this.closed) return;
      }
      this.inputEnd = {};
    } catch (error) {
      this.inputEnd = { error };
    }
    this.changed.notify();
  }

  /** The oldest job, once it is finished. An error in reading comes after the jobs that were read before it. */
  async nextFinished(): Promise<Job<Input, Output> | undefined> {
    for (;;) {
      if (this.failure) throw this.failure.error;
      this.spawnWorkers();
      this.dispatch();
      const isFinished = this.window[0]?.state === 'finished';
      // No thread may keep alive a program that has stopped asking for results.
      for (const { worker } of this.workers) worker.keepProgramAlive(!isFinished);
      if (isFinished) {
        this.windowHasRoom.notify();
        return this.window.shift();
      }
      if (this.inputEnd && this.window.length === 0) {
        if ('error' in this.inputEnd) throw this.inputEnd.error;
        return undefined;
      }
      await (this.takesShare && this.waiting.length > 0 ? this.workHere() : this.changed.wait());
    }
  }

  fail(error: unknown): void {
    this.failure ??= { error };
    this.close();
    this.changed.notify();
  }

  close(): void {
    this.closed = true;
    this.windowHasRoom.notify();
    for (const { worker } of this.workers.splice(0)) worker.stop();
  }

  private get takesShare(): boolean {
    return this.worksHere && this.workers.length < MANY_WORKERS;
  }

  private take(): Job<Input, Output> {
    const job = this.waiting.shift() as Job<Input, Output>;
    job.state = 'taken';
    return job;
  }

  private async workHere(): Promise<void> {
    const job = this.take();
    this.runner ??= await this.task.prepare(this.settings);
    const outcome = this.hasWorkers
      ? finish(attempt(this.runner, { input: job.input, timeLimit: SLICE_SECONDS }))
      : await this.attemptWithPauses(this.runner, job.input);
    if (!outcome) return;
    if (!outcome.inTime) {
      this.worksHere = !this.hasWorkers;
      this.runner = undefined;
    }
    this.settle(job, outcome);
    await nextTurn();
  }

  /** With no worker to take it over, only an input that can be split is cut short. Nothing, if the run has ended. */
  private async attemptWithPauses(
    runner: Runner<Input, Output>,
    input: Input,
  ): Promise<Attempt<Output> | undefined> {
    const timeLimit = this.options.splitting?.canSplit(input) ? SHORT_SLICE_SECONDS : undefined;
    const work = attempt(runner, { input, timeLimit });
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return step.value;
      await yieldIfDue();
      if (this.closed) return void work.return({ inTime: false, seconds: 0 });
    }
  }

  private settle(job: Job<Input, Output>, outcome: Attempt<Output>): void {
    this.secondsWorked += outcome.seconds;
    this.latestSeconds = outcome.seconds;
    this.options.onTimed?.(job.input, outcome.seconds);
    if (outcome.inTime) {
      job.output = outcome.output;
      job.state = 'finished';
    } else {
      this.putBack(job);
    }
  }

  private putBack(job: Job<Input, Output>): void {
    const { splitting } = this.options;
    const parts = splitting?.canSplit(job.input) ? splitting.split(job.input) : [job.input];
    const jobs = parts.map((input): Job<Input, Output> => ({ input, isRetry: true, state: 'waiting' }));
    this.window.splice(this.window.indexOf(job), 1, ...jobs);
    this.waiting = this.window.filter(({ state }) => state === 'waiting');
  }

  private spawnWorkers(): void {
    if (!this.hasWorkers) return;
    const own = this.takesShare ? 1 : 0;
    const idle = this.workers.filter(({ jobs }) => jobs.length === 0).length;
    const affordable = this.worksHere
      ? Math.floor(Math.max(this.secondsWorked, this.options.leastSeconds ?? 0) / THREAD_START_SECONDS)
      : Number.POSITIVE_INFINITY;
    const useful = this.workers.length + this.waiting.length - idle - own;
    if (Math.min(affordable, useful) <= this.workers.length) return;
    this.threads ??= this.options.threads ?? countCores();
    while (this.workers.length < Math.min(affordable, useful, this.threads - own)) {
      this.workers.push(this.startWorker());
    }
  }

  private startWorker(): Thread<Job<Input, Output>, Output> {
    return new Thread<Job<Input, Output>, Output>(
      { name: this.task.name, settings: this.settings },
      {
        onReady: () => this.changed.notify(),
        onAttempt: (job, outcome) => {
          this.settle(job, outcome);
          this.dispatch();
          this.changed.notify();
        },
        onFailure: (error) => this.fail(error),
      },
    );
  }

  /** Long jobs are dispatched one at a time, so that none waits in a queue while another thread is idle. */
  private dispatch(): void {
    const usual = this.takesShare || this.latestSeconds < THREAD_START_SECONDS ? QUEUE_DEPTH : 1;
    const depth = this.latestSeconds < BRIEF_SECONDS ? BRIEF_QUEUE_DEPTH : usual;
    for (let queued = 0; queued < depth; queued++) {
      for (const worker of this.workers) {
        if (!worker.ready || worker.jobs.length !== queued || this.waiting.length === 0) continue;
        if (queued > 0 && (this.waiting[0].isRetry || worker.jobs[0].isRetry)) continue;
        const job = this.take();
        const timeLimit = this.options.splitting?.canSplit(job.input) ? SPLIT_AFTER_SECONDS : undefined;
        worker.send(job, { input: this.options.forWorker?.(job.input) ?? job.input, timeLimit });
      }
    }
  }
}

interface ThreadListener<Job, Output> {
  onReady(): void;
  onAttempt(job: Job, attempt: Attempt<Output>): void;
  onFailure(error: Error): void;
}

/** A worker thread as the pool sees it: a queue of jobs that are answered in order. */
class Thread<Job, Output> {
  ready = false;
  readonly jobs: Job[] = [];
  readonly worker: WorkerHandle;

  constructor(assignment: Assignment, listener: ThreadListener<Job, Output>) {
    this.worker = startWorker(assignment, {
      onMessage: (reply: Reply<Output>) => {
        this.ready = true;
        if (reply === 'ready') listener.onReady();
        else listener.onAttempt(this.jobs.shift() as Job, reply);
      },
      onError: (error) => listener.onFailure(revive(error)),
    });
  }

  send(job: Job, item: WorkItem<unknown>): void {
    this.jobs.push(job);
    this.worker.post(item);
  }
}

/** An error loses its class on the way from another thread. */
function revive(error: Error): Error {
  if (error.name === 'InputError') return new InputError(error.message);
  return new Error(`a worker thread died: ${error.message}`, { cause: error });
}
