import { now } from './deadline.ts';

const YIELD_SECONDS = 0.02;

let lastYield = 0;

/** Lets the event loop turn, so that signals, timers and messages are heard. */
export const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** For long asynchronous loops: lets the event loop turn now and then, and costs next to nothing in between. */
export async function yieldIfDue(): Promise<void> {
  if (now() - lastYield < YIELD_SECONDS) return;
  await nextTurn();
  lastYield = now();
}
