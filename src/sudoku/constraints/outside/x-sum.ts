import { digitsUpTo, total } from '../digits.ts';
import { SUM } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import type { Automaton } from '../model.ts';
import { xSumReasoning } from '../reasoning/x-sum.ts';
import { runningTotal } from './running-total.ts';
import { prefersSelectedSums, sumSelected } from './selected-sum.ts';
import { cellsFrom, type OnSide, SIDE_FIELDS, sideMarks } from './side.ts';

export interface XSum extends OnSide {
  readonly sum: number;
}

const DONE = -1;

/**
 * The line's own total is known, so it is enough to add up the shorter of its two parts: the rest of the first X digits,
 * or those after them. A state is the running total of that part times 32, plus X.
 */
function xSumAutomaton(sum: number, size: number): Automaton {
  const { add, sumOf } = runningTotal(size);
  const parts = digitsUpTo(size).map((first) => {
    const [start, end, target] =
      2 * first <= size + 1 ? [1, first, sum - first] : [first, size, total(digitsUpTo(size)) - sum];
    const others = digitsUpTo(size).filter((digit) => digit !== first);
    const [least, most] = [others, others.toReversed()].map((digits) => total(digits.slice(0, end - start)));
    return { start, end, target, isPossible: least <= target && target <= most };
  });
  return {
    start: 0,
    next(state, digit, position) {
      if (state === DONE) return DONE;
      const first = position === 0 ? digit : state & 31;
      const { start, end, target, isPossible } = parts[first - 1];
      if (!isPossible || (position > 0 && digit === first)) return undefined;
      const running = position < start ? 0 : add(state >> 5, digit);
      if (running === undefined || sumOf(running) > target) return undefined;
      if (position + 1 < end) return 32 * running + first;
      return sumOf(running) === target ? DONE : undefined;
    },
    accepts: (state) => state === DONE,
  };
}

export const xSum: ConstraintKind<XSum> = {
  name: 'X-sum',
  fields: { ...SIDE_FIELDS, sum: SUM },

  conditions: (clue, { size }) => [
    { cells: cellsFrom(clue, size), holds: (digits) => total(digits.slice(0, digits[0])) === clue.sum },
  ],
  treatsDigitsAlike: () => false,

  encode(clue, model) {
    const cells = cellsFrom(clue, model.size);
    if (prefersSelectedSums(model))
      sumSelected(
        model,
        cells,
        cells.map(() => cells[0]),
        (first, at) => at < first,
        clue.sum,
      );
    else model.automaton(cells, xSumAutomaton(clue.sum, model.size));
  },
};

export const xSumForPlayers: KindForPlayers<XSum> = {
  marks: (clue, { size }) => sideMarks(clue, size, clue.sum, 'X'),
  sentence: () =>
    'a number outside is the sum of the first X digits from its side, where X is the first digit',
  reasoning(clue, board) {
    const cells = cellsFrom(clue, board.size);
    return xSumReasoning(`the X-sum (${clue.sum}) from ${board.name(cells[0])}`, cells, clue.sum, board);
  },
};
