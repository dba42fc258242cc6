/** The contract between the pool and the work that it runs, and the messages between threads. */

import { now } from '#host/clock';
import { Deadline } from '../runtime/deadline.ts';
import { TimeoutError } from '../runtime/errors.ts';
import { asPausable, type Pausable } from '../runtime/pausable.ts';

/**
 * Work that the pool can run on any thread. It is the export `task` of a file called `NAME.task.ts`, or of a
 * command's `operation.ts`, which the build makes loadable by name. Settings, inputs and outputs are plain data.
 */
export interface Task<Settings, Input, Output> {
  readonly name: string;
  /** Called once on each thread that takes part. */
  prepare(settings: Settings): Runner<Input, Output> | Promise<Runner<Input, Output>>;
}

/**
 * Turns one input into its output, leaving the input as it was. Once `deadline` has passed, it should soon
 * return anything or throw a `TimeoutError`: the pool then ignores the outcome and runs the input again on a
 * worker, whole or in parts. That is how the calling thread stays free for signals and progress. Where there are
 * no workers, as on a page, a slow input runs on the calling thread to its end, so it should pause now and then.
 */
export type Runner<Input, Output> = (input: Input, deadline: Deadline) => Output | Pausable<Output>;

/** What a worker thread is told when it starts. */
export interface Assignment {
  readonly name: string;
  readonly settings: unknown;
}

/** An input, and the seconds that it may take, if they are limited. */
export interface WorkItem<Input> {
  readonly input: Input;
  readonly timeLimit?: number;
}

/** What came of a work item. */
export type Attempt<Output> = { readonly seconds: number } & (
  | { readonly inTime: true; readonly output: Output }
  | { readonly inTime: false }
);

/** What a worker thread says: that it has prepared, and then what came of each work item. */
export type Reply<Output> = 'ready' | Attempt<Output>;

export function* attempt<Input, Output>(
  run: Runner<Input, Output>,
  { input, timeLimit }: WorkItem<Input>,
): Pausable<Attempt<Output>> {
  const start = now();
  const deadline = Deadline.after(timeLimit);
  try {
    const output = yield* asPausable(run(input, deadline));
    if (!deadline.passed()) return { inTime: true, output, seconds: now() - start };
  } catch (error) {
    if (!(error instanceof TimeoutError && deadline.passed())) throw error;
  }
  return { inTime: false, seconds: now() - start };
}
