/** Bundlers disagree on how a library starts a Web Worker, so in a browser all work stays on the calling thread. */
import type { WorkerHandle, WorkerListener } from '../contracts.ts';

export const countCores = (): number => 1;

export const isShortOfAddresses = (): boolean => false;

export const canStartWorkers = (_threads?: number): boolean => false;

export function startWorker(_workerData: unknown, _listener: WorkerListener): WorkerHandle {
  throw new Error('this host has no worker threads');
}

export const loadTask = <Task>(_name: string): Task | undefined => undefined;
