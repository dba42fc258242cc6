import { counted, listed } from '../../text/wording.ts';

/** What a count, or any part of one, has found. The symmetric solutions are only sought for a fundamental count. */
export interface Tally {
  readonly solutions: bigint;
  /** Those that look the same after half a turn of the board. */
  readonly halfTurn: bigint;
  /** Those that look the same after a quarter turn. They are among `halfTurn`. */
  readonly quarterTurn: bigint;
}

export const NOTHING: Tally = { solutions: 0n, halfTurn: 0n, quarterTurn: 0n };

export const addTallies = (a: Tally, b: Tally): Tally => ({
  solutions: a.solutions + b.solutions,
  halfTurn: a.halfTurn + b.halfTurn,
  quarterTurn: a.quarterTurn + b.quarterTurn,
});

/** How many classes under rotation and reflection have `size` members. */
export interface ClassCount {
  readonly size: number;
  readonly classes: bigint;
}

/** The classes of a whole count, largest first. No solution but the lone queen is its own mirror image. */
export function classSizes(n: number, { solutions, halfTurn, quarterTurn }: Tally): ClassCount[] {
  if (n === 1) return [{ size: 1, classes: solutions }];
  return [
    { size: 8, classes: (solutions - halfTurn) / 8n },
    { size: 4, classes: (halfTurn - quarterTurn) / 4n },
    { size: 2, classes: quarterTurn / 2n },
  ].filter(({ classes }) => classes > 0n);
}

/** Such as `11 classes of 8 and 1 class of 4`. */
export const describeClasses = (sizes: readonly ClassCount[]): string =>
  listed(sizes.map(({ size, classes }) => `${counted(classes, 'class', 'classes')} of ${size}`)) ||
  'no classes';

/** Such as `92 solutions`, with their classes if the tally is that of a whole fundamental count. */
export function describeTally(n: number, tally: Tally, withClasses: boolean): string {
  const solutions = counted(tally.solutions, 'solution');
  return withClasses ? `${solutions}, in ${describeClasses(classSizes(n, tally))}` : solutions;
}
