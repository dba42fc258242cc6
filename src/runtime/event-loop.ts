import { nextTurn, now } from '#host/clock';

const YIELD_SECONDS = 0.02;

let lastYield = 0;

/** For long asynchronous loops: lets the event loop turn now and then, and costs next to nothing in between. */
export async function yieldIfDue(): Promise<void> {
  if (now() - lastYield < YIELD_SECONDS) return;
  await nextTurn();
  lastYield = now();
}
