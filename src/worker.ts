/** The program of a worker thread: prepares one task, then answers each input that it is sent, in order. */

import { join } from 'node:path';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { loadFile } from './host/node/package-files.ts';
import { type Assignment, attempt, type Reply, type Task, type WorkItem } from './pipeline/task.ts';
import { finish } from './runtime/pausable.ts';

async function serve(port: MessagePort, { name, settings }: Assignment): Promise<void> {
  const path = join(import.meta.dirname, `${name}.task.cjs`);
  const run = await loadFile<{ task: Task<unknown, unknown, unknown> }>(path).task.prepare(settings);
  port.on('message', (item: WorkItem<unknown>) => port.postMessage(finish(attempt(run, item))));
  port.postMessage('ready' satisfies Reply<unknown>);
}

if (parentPort) void serve(parentPort, workerData);
