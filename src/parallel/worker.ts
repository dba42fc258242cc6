/** The program of a worker thread: prepares one task, then answers each input that it is sent, in order. */
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { builtFile, loadLate } from '../runtime/assets.ts';
import { type Assignment, attempt, type Reply, type Task, type WorkItem } from './task.ts';

async function serve(port: MessagePort, { name, settings }: Assignment): Promise<void> {
  const { task } = loadLate<{ task: Task<unknown, unknown, unknown> }>(builtFile(`threads/${name}.task.cjs`));
  const run = await task.prepare(settings);
  port.on('message', (order: WorkItem<unknown>) => port.postMessage(attempt(run, order)));
  port.postMessage('ready' satisfies Reply<unknown>);
}

if (parentPort) void serve(parentPort, workerData);
