import type { Verdict } from '../runtime/verdict.ts';

/** Exit statuses. Where several of the first four apply, the highest wins. */
export const Status = {
  done: 0,
  unsolved: 1,
  badInput: 2,
  timeout: 3,
  bug: 70,
} as const;

export function raiseStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? Status.done), status);
}

export const VERDICT_STATUSES: Readonly<Record<Verdict, number>> = {
  unique: Status.done,
  multiple: Status.done,
  solved: Status.done,
  none: Status.unsolved,
  invalid: Status.badInput,
  timeout: Status.timeout,
};
