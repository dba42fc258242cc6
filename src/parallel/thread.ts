import type { Worker } from 'node:worker_threads';
import { builtFile } from '../runtime/assets.ts';
import { InputError } from '../runtime/errors.ts';
import type { Assignment, Attempt, Reply, WorkItem } from './task.ts';

interface ThreadListener<Job, Output> {
  onReady(): void;
  onAttempt(job: Job, attempt: Attempt<Output>): void;
  onFailure(error: Error): void;
}

/** A worker thread as the pool sees it: a queue of jobs that are answered in order. */
export class Thread<Job, Output> {
  ready = false;
  readonly jobs: Job[] = [];
  private readonly worker: Worker;

  constructor(assignment: Assignment, listener: ThreadListener<Job, Output>) {
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    this.worker = new Worker(builtFile('threads/worker.cjs'), {
      workerData: assignment,
      // The host's flags, such as `--input-type` or a loader, are not meant for our worker.
      execArgv: [],
      // V8's default would cost each thread 40 MB more, and gains nothing here.
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    });
    this.worker.on('message', (reply: Reply<Output>) => {
      this.ready = true;
      if (reply === 'ready') listener.onReady();
      else listener.onAttempt(this.jobs.shift() as Job, reply);
    });
    this.worker.on('error', (error: Error) => listener.onFailure(revive(error)));
    this.worker.on('exit', (code) => listener.onFailure(new Error(`a worker thread died with code ${code}`)));
  }

  send(job: Job, order: WorkItem<unknown>): void {
    this.jobs.push(job);
    this.worker.postMessage(order);
  }

  keepProgramAlive(keeps: boolean): void {
    if (keeps) this.worker.ref();
    else this.worker.unref();
  }

  stop(): void {
    void this.worker.terminate();
  }
}

/** An error loses its class on the way from another thread. */
function revive(error: Error): Error {
  if (error.name === 'InputError') return new InputError(error.message);
  return new Error(`a worker thread died: ${error.message}`, { cause: error });
}
