import { type OnCells, SUM } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { nextInSandwich, SANDWICH_CLOSED, sandwichSum } from '../outside/sandwich.ts';
import { prefersSelectedSums, sumBetween } from '../outside/selected-sum.ts';
import { tooManyToDiffer } from './cage.ts';

export interface Lunchbox extends OnCells {
  readonly sum: number;
}

export const lunchbox: ConstraintKind<Lunchbox> = {
  name: 'lunchbox',
  fields: { cells: { form: 'cells', least: 2 }, sum: SUM },
  objection: tooManyToDiffer,

  distinct: ({ cells }) => [cells],
  conditions: ({ cells, sum }) => [
    { cells, holds: (digits) => sandwichSum(digits, Math.min(...digits), Math.max(...digits)) === sum },
  ],
  treatsDigitsAlike: () => false,

  /**
   * Reads the cells twice: to find the least and the greatest digit, and then as a sandwich between those.
   * A state is, from its high bits down: the sandwich's state, 5 bits of least digit, 5 bits of greatest.
   */
  encode({ cells, sum }, model) {
    if (prefersSelectedSums(model)) {
      const crusts = [Math.min, Math.max].map((pick) =>
        cells.reduce((best, cell) => model.derive([best, cell], pick)),
      );
      return sumBetween(model, cells, crusts, (digit, ...ends) => ends.includes(digit), sum);
    }
    model.automaton([...cells, ...cells], {
      start: 31 << 5,
      next(state, digit, position) {
        const [least, greatest] = [(state >> 5) & 31, state & 31];
        if (position < cells.length) return (Math.min(least, digit) << 5) | Math.max(greatest, digit);
        if (digit < least || digit > greatest || greatest - least < cells.length - 1) return undefined;
        const sandwich = nextInSandwich(state >> 10, digit, digit === least || digit === greatest, sum);
        if (sandwich === undefined) return undefined;
        return (sandwich << 10) | (state & 1023);
      },
      accepts: (state) => state >> 10 === SANDWICH_CLOSED,
    });
  },
};

export const lunchboxForPlayers: KindForPlayers<Lunchbox> = {
  marks: ({ cells, sum }) => [
    { shape: 'thin-line', cells, hue: 'brown' },
    { shape: 'cage', cells, text: `[${sum}]` },
  ],
  sentence: () =>
    'its digits do not repeat, and those that lie between its least and its greatest add up to the number in brackets',
};
