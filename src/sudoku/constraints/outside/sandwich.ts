import { SUM } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { hasVariables } from '../model.ts';
import { sandwichReasoning } from '../reasoning/sandwich.ts';
import { AS_SUM, type RunningTotal, runningTotal } from './running-total.ts';
import { encodeBySpans } from './sandwich-spans.ts';
import { prefersSelectedSums, sumBetween } from './selected-sum.ts';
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

/** The sum of the digits that stand between two crusts. By default those are a row's least and greatest digit. */
export function sandwichSum(digits: readonly number[], low = 1, high = digits.length): number {
  const [one, other] = [digits.indexOf(low), digits.indexOf(high)];
  let sum = 0;
  for (let at = Math.min(one, other) + 1; at < Math.max(one, other); at++) sum += digits[at];
  return sum;
}

export const sandwich: ConstraintKind<Sandwich> = {
  name: 'sandwich clue',
  fields: { ...SIDE_FIELDS, sum: SUM },

  conditions: (clue, { size }) => [
    { cells: cellsFrom(clue, size), holds: (digits) => sandwichSum(digits) === clue.sum },
  ],
  treatsDigitsAlike: () => false,

  encode(clue, model) {
    const { size } = model;
    const cells = cellsFrom(clue, size);
    const isCrust = (digit: number): boolean => digit === 1 || digit === size;
    if (hasVariables(model) && encodeBySpans(model, cells, clue.sum)) return;
    if (prefersSelectedSums(model)) return sumBetween(model, cells, [], isCrust, clue.sum);
    model.automaton(cells, {
      start: 0,
      next: (state, digit) => nextInSandwich(state, digit, isCrust(digit), clue.sum, runningTotal(size)),
      accepts: (state) => state === SANDWICH_CLOSED,
    });
  },

  proposal: {
    shape: 'row-or-column',
    on: (cells, digits) => [{ ...sideOf(cells), sum: sandwichSum(digits) }],
  },
};

export const sandwichForPlayers: KindForPlayers<Sandwich> = {
  marks: (clue, { size }) => sideMarks(clue, size, clue.sum, 'S'),
  sentence: (_, { size }) =>
    `a number outside is the sum of the digits between 1 and ${size} in its row or column`,

  reasoning: (clue, board) => sandwichReasoning(cellsFrom(clue, board.size), clue.sum, board),
};
