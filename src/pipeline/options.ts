export const MAX_THREADS = 1024;

export interface TimeoutOption {
  /** Seconds after which to give up. By default there is no limit. */
  readonly timeout?: number;
}

export interface AsyncOptions extends TimeoutOption {
  /** How many threads may work at once. By default, one for each core. */
  readonly threads?: number;
  /** Stops the work; the call then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}
