import { countBits } from '../../../runtime/bits.ts';
import { digitBit } from '../../model/masks.ts';
import { SUM } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { type Automaton, hasVariables } from '../model.ts';
import { sandwichReasoning } from '../reasoning/sandwich.ts';
import { AS_SUM, type RunningTotal, runningTotal } from './running-total.ts';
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

/** As many as a variable has values. */
const MOST_FILLINGS = 32;

/** The sets of digits, other than the crusts, that come to `sum`. The list stops once it is too long. */
function fillingsOf(sum: number, size: number): number[] {
  const sets: number[] = [];
  const extend = (set: number, below: number, rest: number): void => {
    if (rest === 0) sets.push(set);
    else if (rest < (below * (below - 1)) / 2 && sets.length <= MOST_FILLINGS)
      for (let digit = Math.min(below - 1, rest); digit > 1; digit--)
        extend(set | digitBit(digit), digit, rest - digit);
  };
  extend(0, size, sum);
  return sets;
}

/**
 * Reads the number of a filling, and then a line that has its digits between the crusts and no others. A state is that
 * number less 1, plus 32 times the stage: 0 before the first crust, then 1 more than the digits read, then `SANDWICH_CLOSED`.
 */
const byFilling = (fillings: readonly number[], isCrust: (digit: number) => boolean): Automaton => ({
  start: 0,
  next(state, digit, position) {
    if (position === 0) return digit - 1;
    const [filling, stage] = [fillings[state & 31], state >> 5];
    if (stage > 0 && !isCrust(digit)) return filling & digitBit(digit) ? state + 32 : undefined;
    if (!isCrust(digit)) return filling & digitBit(digit) ? undefined : state;
    if (stage === 0) return state + 32;
    return stage === countBits(filling) + 1 ? (SANDWICH_CLOSED << 5) | (state & 31) : undefined;
  },
  accepts: (state) => state >> 5 === SANDWICH_CLOSED,
});

/** The sum of the digits between the least and the greatest of a row or column. */
function fillingOf(digits: readonly number[]): number {
  const low = digits.indexOf(1);
  const high = digits.indexOf(digits.length);
  let sum = 0;
  for (let at = Math.min(low, high) + 1; at < Math.max(low, high); at++) sum += digits[at];
  return sum;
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
    const { size } = model;
    const cells = cellsFrom(clue, size);
    const isCrust = (digit: number): boolean => digit === 1 || digit === size;
    const fillings = fillingsOf(clue.sum, size);
    if (hasVariables(model) && fillings.length > 0 && fillings.length <= MOST_FILLINGS)
      return model.automaton([model.variable(fillings.length), ...cells], byFilling(fillings, isCrust));
    if (prefersSelectedSums(model)) return sumBetween(model, cells, [], isCrust, clue.sum);
    model.automaton(cells, {
      start: 0,
      next: (state, digit) => nextInSandwich(state, digit, isCrust(digit), clue.sum, runningTotal(size)),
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

  reasoning: (clue, board) => sandwichReasoning(cellsFrom(clue, board.size), clue.sum, board),
};
