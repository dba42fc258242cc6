import type { Cells } from '../../cells.ts';
import { type CandidateView, type Deduction, digitsFrom, leastOf, mostOf } from '../deduction.ts';

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth'.split(' ');

/** First what its length says of each cell, and then what the cells say of each other. */
export function thermoDeductions(cells: Cells, view: CandidateView): Deduction[] {
  const { size, name } = view;
  const byLength = cells.map((cell, at): Deduction => {
    const [least, most] = [at + 1, size - (cells.length - 1 - at)];
    const bounds = [...(least > 1 ? [`at least ${least}`] : []), ...(most < size ? [`at most ${most}`] : [])];
    const place = at < ORDINALS.length ? `The ${ORDINALS[at]} cell` : `Cell ${at + 1}`;
    const reason = (): string =>
      `${place} of a thermometer of ${cells.length} cells is ${bounds.join(' and ')}.`;
    return { cells: [cell], grounds: [], keep: digitsFrom(least, most, view), reason };
  });
  const byNeighbour = cells.slice(1).flatMap((later, at): Deduction[] => {
    const earlier = cells[at];
    const [least, most] = [leastOf(earlier, view), mostOf(later, view)];
    const reason = (known: string, follows: string) => (): string =>
      `Digits rise along a thermometer. Since ${known}, ${follows}.`;
    return [
      {
        cells: [later],
        grounds: [earlier],
        keep: digitsFrom(least + 1, size, view),
        reason: reason(`${name(earlier)} is at least ${least}`, `${name(later)} is at least ${least + 1}`),
      },
      {
        cells: [earlier],
        grounds: [later],
        keep: digitsFrom(1, most - 1, view),
        reason: reason(`${name(later)} is at most ${most}`, `${name(earlier)} is at most ${most - 1}`),
      },
    ];
  });
  return [...byLength, ...byNeighbour];
}
