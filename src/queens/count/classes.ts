import { counted, listed } from '../../text/wording.ts';
import { type ClassCount, classSizes, type Tally } from './tally.ts';

/** Such as `11 classes of 8 and 1 class of 4`. */
export const describeClasses = (sizes: readonly ClassCount[]): string =>
  listed(sizes.map(({ size, classes }) => `${counted(classes, 'class', 'classes')} of ${size}`)) ||
  'no classes';

/** Such as `92 solutions`, with their classes if the tally is that of a whole fundamental count. */
export function describeTally(n: number, tally: Tally, withClasses: boolean): string {
  const solutions = counted(tally.solutions, 'solution');
  return withClasses ? `${solutions}, in ${describeClasses(classSizes(n, tally))}` : solutions;
}
