/** Seconds on a clock that never steps back. `performance.now` would load a module on first use. */
export const now = (): number => process.uptime();

/** Lets the event loop turn, so that signals, timers and messages are heard. */
export const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** Starts a timer that keeps no program alive. Returns the function that cancels it. */
export function startTimer(milliseconds: number, callback: () => void): () => void {
  const timer = setTimeout(callback, milliseconds).unref();
  return () => clearTimeout(timer);
}
