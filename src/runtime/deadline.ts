import { now, startTimer } from '#host/clock';
import { TimeoutError } from './errors.ts';

/** A moment after which work should stop. Every long loop asks its deadline at least every 20 ms or so. */
export class Deadline {
  static readonly never = new Deadline(Number.POSITIVE_INFINITY);

  static after(seconds: number | undefined): Deadline {
    return Deadline.never.within(seconds);
  }

  private constructor(private readonly moment: number) {}

  /** This deadline, or `seconds` from now if that comes sooner. */
  within(seconds: number | undefined): Deadline {
    return seconds === undefined ? this : new Deadline(Math.min(this.moment, now() + seconds));
  }

  passed(): boolean {
    return this !== Deadline.never && now() >= this.moment;
  }

  /** Unwinds deep code with a `TimeoutError` once the moment has passed. */
  check(): void {
    if (this.passed()) throw new TimeoutError();
  }
}

/** `setTimeout` takes no more. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A deadline for code that waits. Returns the function that cancels it. */
export function onTimeout(seconds: number | undefined, fail: (error: TimeoutError) => void): () => void {
  if (seconds === undefined || seconds * 1000 > LONGEST_TIMER_MS) return () => {};
  return startTimer(seconds * 1000, () => fail(new TimeoutError()));
}
