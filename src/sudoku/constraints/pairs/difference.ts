import { CELL_PAIR, DIFFERENCE, type OnCells, optional } from '../fields.ts';
import type { ConstraintKind } from '../kind.ts';
import { eachPair } from '../meanings.ts';

export interface Difference extends OnCells {
  readonly difference?: number;
}

export const difference: ConstraintKind<Difference> = {
  name: 'white dot',
  fields: { cells: CELL_PAIR, difference: optional(DIFFERENCE) },
  ...eachPair<Difference>(
    ({ cells }) => [cells],
    ({ difference = 1 }) =>
      (a, b) =>
        Math.abs(a - b) === difference,
  ),
  marks: ({ cells, difference = 1 }) => [
    { shape: 'white-dot', cells, text: difference === 1 ? '' : `${difference}` },
  ],
  sentence: ({ difference = 1 }) =>
    difference === 1
      ? 'the two digits are consecutive'
      : 'a number in it is the difference of the two digits',
};
