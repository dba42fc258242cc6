import type { WorkerHandle, WorkerListener } from '../contracts.ts';
import { coresInQuota, threadsInAddressSpace } from './limits.ts';
import { loadFile, packageFile, WORKER_FILE } from './package-files.ts';

let cores: number | undefined;
let isShort: boolean | undefined;

export function countCores(): number {
  cores ??= Math.min(
    process.getBuiltinModule('node:os').availableParallelism(),
    coresInQuota(),
    threadsInAddressSpace(),
  );
  return cores;
}

/** Whether `ulimit -v` leaves no room for the kernels of a second thread. */
export function isShortOfAddresses(): boolean {
  isShort ??= threadsInAddressSpace() < 2;
  return isShort;
}

/** A caller that asks for several `threads` is trusted to have the room. */
export const canStartWorkers = (threads = 1): boolean =>
  packageFile(WORKER_FILE) !== undefined && (threads > 1 || !isShortOfAddresses());

/** The task that a worker would load by this name, if the package's files are at hand. */
export function loadTask<Task>(name: string): Task | undefined {
  const path = packageFile(`threads/${name}.task.cjs`);
  return path ? loadFile<{ task: Task }>(path).task : undefined;
}

/** Starts `src/worker.ts` on a thread of its own. */
export function startWorker(workerData: unknown, { onMessage, onError }: WorkerListener): WorkerHandle {
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  const worker = new Worker(packageFile(WORKER_FILE) as string, {
    workerData,
    // The host's flags, such as `--input-type` or a loader, are not meant for our worker.
    execArgv: [],
    // Otherwise Node pipes each worker's output to ours, and warns of a leak at the eleventh. Ours write nothing.
    stdout: true,
    stderr: true,
    // V8's defaults would cost each thread 40 MB more, and 500 MB of addresses, and gain nothing here.
    resourceLimits: { maxYoungGenerationSizeMb: 8, codeRangeSizeMb: 32 },
  });
  worker.on('message', onMessage);
  worker.on('error', onError);
  worker.on('exit', (code) => onError(new Error(`it exited with code ${code}`)));
  return {
    post: (message) => worker.postMessage(message),
    keepProgramAlive: (keeps) => (keeps ? worker.ref() : worker.unref()),
    stop: () => void worker.terminate(),
  };
}
