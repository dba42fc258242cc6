import { total } from '../digits.ts';
import { SUM } from '../fields.ts';
import type { ConstraintKind } from '../kind.ts';
import { cellsFrom, type OnSide, SIDE_FIELDS, sideMarks } from './side.ts';

export interface XSum extends OnSide {
  readonly sum: number;
}

const DONE = -1;

export const xSum: ConstraintKind<XSum> = {
  name: 'X-sum',
  fields: { ...SIDE_FIELDS, sum: SUM },

  conditions: (clue, { size }) => [
    { cells: cellsFrom(clue, size), holds: (digits) => total(digits.slice(0, digits[0])) === clue.sum },
  ],
  treatsDigitsAlike: () => false,

  /** A state is the sum so far times 32, plus the first digit. */
  encode(clue, model) {
    model.automaton(cellsFrom(clue, model.size), {
      start: 0,
      next(state, digit, position) {
        if (state === DONE) return DONE;
        const first = position === 0 ? digit : state & 31;
        const sum = (state >> 5) + digit;
        if (position > 0 && digit === first) return undefined;
        if (position + 1 === first) return sum === clue.sum ? DONE : undefined;
        return sum < clue.sum ? 32 * sum + first : undefined;
      },
      accepts: (state) => state === DONE,
    });
  },

  marks: (clue, { size }) => sideMarks(clue, size, clue.sum, 'X'),
  sentence: () =>
    'a number outside is the sum of the first X digits from its side, where X is the first digit',
};
