/** What a kind of constraint can tell a player in its own words. */

import { listed } from '../../text/wording.ts';
import type { Cells } from '../model/cells.ts';
import { digitsUpTo, maskOf, maskWhere, total } from './digits.ts';
import type { PairRelation } from './model.ts';

/** A grid part of the way to its solution. */
export interface CandidateView {
  readonly size: number;
  /** The digits that a cell may still hold, in rising order. A filled cell has its own. */
  options(cell: number): readonly number[];
  /** Whether two cells cannot hold the same digit. */
  sees(cell: number, other: number): boolean;
  /** `r1c3`. */
  name(cell: number): string;
}

/** Something that is true of every solution. It need not be new: the tutor takes the first that removes a candidate. */
export type Deduction = {
  readonly cells: Cells;
  /** The cells whose candidates it rests on, if not all those of the constraint. */
  readonly grounds?: Cells;
  /** Whole sentences. */
  reason(): string;
} & (
  | { /** Each of the cells holds one of the digits in this mask. */ readonly keep: number }
  | { /** One of the cells holds this digit. */ readonly mustHold: number }
);

export const leastOf = (cell: number, view: CandidateView): number => Math.min(...view.options(cell));

export const mostOf = (cell: number, view: CandidateView): number => Math.max(...view.options(cell));

export const digitsFrom = (least: number, most: number, { size }: CandidateView): number =>
  maskWhere(size, (digit) => digit >= least && digit <= most);

/** Bounds on the sum of some cells. They allow for different digits within groups of cells that all see each other. */
export function sumBounds(cells: Cells, view: CandidateView): [least: number, most: number] {
  const groups: number[][] = [];
  for (const cell of cells) {
    const group = groups.find((members) => members.every((member) => view.sees(cell, member)));
    if (group) group.push(cell);
    else groups.push([cell]);
  }
  const leastSum = (floors: number[]): number => {
    let previous = Number.NEGATIVE_INFINITY;
    let sum = 0;
    for (const floor of floors.sort((a, b) => a - b)) {
      previous = Math.max(floor, previous + 1);
      sum += previous;
    }
    return sum;
  };
  return [
    total(groups.map((group) => leastSum(group.map((cell) => leastOf(cell, view))))),
    -total(groups.map((group) => leastSum(group.map((cell) => -mostOf(cell, view))))),
  ];
}

/** For two cells of which the first is the smaller. `rule` says so, as a sentence without its full stop. */
export function orderDeductions(
  smaller: number,
  greater: number,
  rule: string,
  view: CandidateView,
): Deduction[] {
  const { size, name } = view;
  const [least, most] = [leastOf(smaller, view), mostOf(greater, view)];
  return [
    {
      cells: [greater],
      grounds: [smaller],
      keep: digitsFrom(least + 1, size, view),
      reason: () =>
        `${rule}. Since ${name(smaller)} is at least ${least}, ${name(greater)} is at least ${least + 1}.`,
    },
    {
      cells: [smaller],
      grounds: [greater],
      keep: digitsFrom(1, most - 1, view),
      reason: () =>
        `${rule}. Since ${name(greater)} is at most ${most}, ${name(smaller)} is at most ${most - 1}.`,
    },
  ];
}

/** `r1c3 is 2 or 5`. */
const optionsText = (cell: number, view: CandidateView): string =>
  `${view.name(cell)} is ${listed(view.options(cell), 'or')}`;

/**
 * For two related cells: the digits of each that have no partner at all, and then those that have none among the
 * other's candidates. `rule` is the relation as a sentence without its full stop.
 */
export function partnerDeductions(
  pair: Cells,
  relation: PairRelation,
  rule: () => string,
  view: CandidateView,
): Deduction[] {
  const all = digitsUpTo(view.size);
  const mustDiffer = view.sees(pair[0], pair[1]);
  const allows: PairRelation = (first, second) =>
    relation(first, second) && !(mustDiffer && first === second);
  const partnered = (side: number, others: readonly number[], own = all): number[] =>
    own.filter((digit) => others.some((other) => (side === 0 ? allows(digit, other) : allows(other, digit))));
  const lonely = all.filter(
    (digit) => !partnered(0, all).includes(digit) && !partnered(1, all).includes(digit),
  );
  const always: Deduction = {
    cells: pair,
    grounds: [],
    keep: ~maskOf(lonely),
    reason: () => `${rule()}. No other digit goes with ${listed(lonely, 'or')} in that way.`,
  };
  const now = pair.map((cell, side): Deduction => {
    const other = pair[1 - side];
    const digits = partnered(side, view.options(other), [...view.options(cell)]);
    const reason = (): string =>
      `${rule()}. Since ${optionsText(other, view)}, ${view.name(cell)} must be ${listed(digits, 'or')}.`;
    return { cells: [cell], grounds: pair, keep: maskOf(digits), reason };
  });
  return [always, ...now];
}

/** For cells whose digits add up to between `least` and `most`: what the other cells leave for each. */
export function termDeductions(
  cells: Cells,
  least: number,
  most: number,
  rule: () => string,
  view: CandidateView,
): Deduction[] {
  return cells.flatMap((cell, at) => {
    const others = cells.filter((_, place) => place !== at);
    if (others.length === 0) return [];
    const [low, high] = sumBounds(others, view);
    const reason = (theirs: string, own: string) => (): string =>
      `${rule()}. The ${others.length > 1 ? 'other cells make' : 'other cell is'} ${theirs}, so ${view.name(cell)} is ${own}.`;
    return [
      {
        cells: [cell],
        keep: digitsFrom(1, most - low, view),
        reason: reason(`at least ${low}`, `at most ${most - low}`),
      },
      {
        cells: [cell],
        keep: digitsFrom(least - high, view.size, view),
        reason: reason(`at most ${high}`, `at least ${least - high}`),
      },
    ];
  });
}
