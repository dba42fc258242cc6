import { DIGIT } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { cellsFrom, type OnSide, SIDE_FIELDS, sideMarks } from './side.ts';
import { isVisible } from './skyscraper.ts';

export interface HiddenSkyscraper extends OnSide {
  readonly digit: number;
}

const DONE = -1;

export const hiddenSkyscraper: ConstraintKind<HiddenSkyscraper> = {
  name: 'hidden skyscraper clue',
  fields: { ...SIDE_FIELDS, digit: DIGIT },

  conditions: (clue, { size }) => [
    {
      cells: cellsFrom(clue, size),
      holds: (digits) => digits.find((digit, at) => !isVisible(digit, at, digits)) === clue.digit,
    },
  ],
  treatsDigitsAlike: () => false,

  /** A state is the tallest so far, until the clue's digit comes, which it does only once. */
  encode(clue, model) {
    model.automaton(cellsFrom(clue, model.size), {
      start: 0,
      next(tallest, digit) {
        if (digit === clue.digit) return digit < tallest ? DONE : undefined;
        if (tallest === DONE) return DONE;
        return digit > tallest ? digit : undefined;
      },
      accepts: (state) => state === DONE,
    });
  },
};

export const hiddenSkyscraperForPlayers: KindForPlayers<HiddenSkyscraper> = {
  marks: (clue, { size }) => sideMarks(clue, size, clue.digit, 'H'),
  sentence: () => 'a number outside is the first digit, from its side, that is less than one before it',
};
