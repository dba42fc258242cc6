import { listed } from '../../../text/wording.ts';
import type { Cells } from '../../model/cells.ts';
import type { CandidateView, Deduction } from '../deduction.ts';
import { maskOf, total } from '../digits.ts';
import { SUM } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { AS_SUM, type RunningTotal, runningTotal } from './running-total.ts';
import { cellsFrom, type OnSide, SIDE_FIELDS, sideMarks, sideOf } from './side.ts';

export interface Sandwich extends OnSide {
  readonly sum: number;
}

export const SANDWICH_CLOSED = -1;

/** A state is 0 before the first crust, then 1 more than the running total, and `SANDWICH_CLOSED` after the second. */
export function nextInSandwich(
  state: number,
  digit: number,
  isCrust: boolean,
  sum: number,
  { add, sumOf }: RunningTotal = AS_SUM,
): number | undefined {
  if (state === SANDWICH_CLOSED) return isCrust ? undefined : state;
  if (state === 0) return isCrust ? 1 : 0;
  if (isCrust) return sumOf(state - 1) === sum ? SANDWICH_CLOSED : undefined;
  const running = add(state - 1, digit);
  return running !== undefined && sumOf(running) <= sum ? running + 1 : undefined;
}

/** The sum of the digits between the least and the greatest of a row or column. */
function fillingOf(digits: readonly number[]): number {
  const crusts = [digits.indexOf(1), digits.indexOf(digits.length)];
  return total(digits.slice(Math.min(...crusts) + 1, Math.max(...crusts)));
}

export const sandwich: ConstraintKind<Sandwich> = {
  name: 'sandwich clue',
  fields: { ...SIDE_FIELDS, sum: SUM },

  conditions: (clue, { size }) => [
    {
      cells: cellsFrom(clue, size),
      holds: (digits) => fillingOf(digits) === clue.sum,
    },
  ],
  treatsDigitsAlike: () => false,

  encode(clue, model) {
    model.automaton(cellsFrom(clue, model.size), {
      start: 0,
      next: (state, digit) =>
        nextInSandwich(state, digit, digit === 1 || digit === model.size, clue.sum, runningTotal(model.size)),
      accepts: (state) => state === SANDWICH_CLOSED,
    });
  },

  proposal: {
    shape: 'row-or-column',
    on: (cells, digits) => [{ ...sideOf(cells), sum: fillingOf(digits) }],
  },
};

export const sandwichForPlayers: KindForPlayers<Sandwich> = {
  marks: (clue, { size }) => sideMarks(clue, size, clue.sum, 'S'),
  sentence: (_, { size }) =>
    `a number outside is the sum of the digits between 1 and ${size} in its row or column`,

  deductions: (clue, view) => sandwichDeductions(cellsFrom(clue, view.size), clue.sum, view),
};

/** A larger grid has too many sets of digits to go through. */
const LARGEST_SIZE = 12;

/** Where the crusts of a sandwich can lie, and which digits can go between them. */
function sandwichDeductions(cells: Cells, sum: number, view: CandidateView): Deduction[] {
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
