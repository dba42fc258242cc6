import { nextTurn, now } from '#host/clock';

/**
 * Long work that stops every few milliseconds, so that whoever runs it can let a page or a signal handler have
 * its turn. It calls other such work with `yield*`.
 */
export type Pausable<Result> = Generator<'paused', Result, void>;

/** Generators are the only iterators among the values that work returns. */
const isPausable = <Result>(value: Result | Pausable<Result>): value is Pausable<Result> =>
  typeof (value as Partial<Pausable<Result>> | undefined)?.next === 'function';

/** For work that may or may not pause. */
export function* asPausable<Result>(work: Result | Pausable<Result>): Pausable<Result> {
  return isPausable(work) ? yield* work : work;
}

/** Runs work to its end, without a break. */
export function finish<Result>(work: Result | Pausable<Result>): Result {
  if (!isPausable(work)) return work;
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const YIELD_SECONDS = 0.02;

let lastYield = 0;

/** For long asynchronous loops: lets the event loop turn now and then, and costs next to nothing in between. */
export async function yieldIfDue(): Promise<void> {
  if (now() - lastYield < YIELD_SECONDS) return;
  await nextTurn();
  lastYield = now();
}

/** Runs work to its end, and lets the event loop turn at its pauses. */
export async function finishInTurns<Result>(work: Pausable<Result>): Promise<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    await yieldIfDue();
  }
}
