import { startWorker } from '#host/threads';
import type { WorkerHandle } from '../host/contracts.ts';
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
