import { total } from '../digits.ts';
import { CELL_PAIR, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { pairReasoning } from '../reasoning/pairs.ts';

export interface Xv extends OnCells {
  readonly sum: number;
}

const NUMERALS: Readonly<Record<number, string>> = { 5: 'V', 10: 'X', 15: 'XV' };

export const xv: ConstraintKind<Xv> = {
  name: 'XV pair',
  fields: { cells: CELL_PAIR, sum: { form: 'number', least: 2, most: 50 } },
  conditions: ({ cells, sum }) => [{ cells, holds: (digits) => total(digits) === sum }],
  treatsDigitsAlike: () => false,
  encode: ({ cells, sum }, model) => model.sum(cells, sum),

  proposal: { shape: 'pair', on: (cells) => [5, 10].map((sum) => ({ cells, sum })) },
};

export const xvForPlayers: KindForPlayers<Xv> = {
  marks: ({ cells, sum }) => [{ shape: 'letter', cells, text: NUMERALS[sum] ?? `${sum}` }],
  sentence: ({ sum }) =>
    sum === 5 || sum === 10
      ? 'the digits beside an X add up to 10, and those beside a V to 5'
      : 'a number between two digits is their sum',

  reasoning({ cells, sum }, board) {
    const where = `across the ${NUMERALS[sum] ?? sum}`;
    const rule = `the digits ${where} add up to ${sum}`;
    return pairReasoning([cells], { relation: (a, b) => a + b === sum, rule, where }, board);
  },
};
