/** Where the ends of a sandwich can lie, and which digits can go between them. */

import { listed } from '../../../text/wording.ts';
import type { Cells } from '../../model/cells.ts';
import type { CandidateView, Deduction } from '../deduction.ts';
import { maskOf } from '../digits.ts';

/** A larger grid has too many sets of digits to go through. */
const LARGEST_SIZE = 12;

export function sandwichDeductions(cells: Cells, sum: number, view: CandidateView): Deduction[] {
  const { size } = view;
  if (size > LARGEST_SIZE) return [];
  const crusts = maskOf([1, size]);
  const usable = usableDigits(
    cells.map((cell) => maskOf(view.options(cell))),
    sum,
    size,
  );
  const rule = `From ${view.name(cells[0])} to ${view.name(cells[size - 1])}, the digits between the 1 and the ${size} add up to ${sum}`;
  const withoutCrust = cells.filter((_, at) => (usable[at] & crusts) === 0);
  return [
    {
      cells: withoutCrust,
      keep: ~crusts,
      reason: () =>
        `${rule}. With either of those two in ${listed(withoutCrust.filter((cell) => maskOf(view.options(cell)) & crusts).map(view.name), 'or')}, the other has no place that allows that sum.`,
    },
    ...cells.map((cell, at) => ({
      cells: [cell],
      keep: usable[at],
      reason: () =>
        `${rule}. Wherever those two go, the sets of digits that make ${sum} allow only ${listed(
          view.options(cell).filter((digit) => usable[at] & maskOf([digit])),
          'or',
        )} in ${view.name(cell)}.`,
    })),
  ];
}

/** For each cell, its digits in any arrangement of the two ends and a set between them that the candidates allow. */
function usableDigits(options: readonly number[], sum: number, size: number): number[] {
  const [low, high] = [maskOf([1]), maskOf([size])];
  const usable = options.map(() => 0);
  for (const filling of setsWithSum(sum, 2, size - 1)) {
    const inside = maskOf(filling);
    const outside = (high - 1) & ~low & ~inside;
    for (let first = 0, last = filling.length + 1; last < size; first++, last++) {
      for (const [near, far] of [
        [low, high],
        [high, low],
      ]) {
        const wanted = (at: number): number =>
          at === first ? near : at === last ? far : at > first && at < last ? inside : outside;
        const fitting = options.map((digits, at) => digits & wanted(at));
        if (fitting.includes(0) || fitting.reduce((all, digits) => all | digits) !== 2 * high - 1) continue;
        for (const [at, digits] of fitting.entries()) usable[at] |= digits;
      }
    }
  }
  return usable;
}

function setsWithSum(sum: number, least: number, most: number): number[][] {
  if (sum === 0) return [[]];
  if (least > Math.min(most, sum)) return [];
  return [
    ...setsWithSum(sum - least, least + 1, most).map((rest) => [least, ...rest]),
    ...setsWithSum(sum, least + 1, most),
  ];
}
