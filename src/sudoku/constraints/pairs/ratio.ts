import { CELL_PAIR, type OnCells, optional, RATIO } from '../fields.ts';
import type { ConstraintKind } from '../kind.ts';
import { eachPair } from '../meanings.ts';

export interface Ratio extends OnCells {
  readonly ratio?: number;
}

export const ratio: ConstraintKind<Ratio> = {
  name: 'black dot',
  fields: { cells: CELL_PAIR, ratio: optional(RATIO) },
  ...eachPair<Ratio>(
    ({ cells }) => [cells],
    ({ ratio = 2 }) =>
      (a, b) =>
        a === ratio * b || b === ratio * a,
  ),
  marks: ({ cells, ratio = 2 }) => [{ shape: 'black-dot', cells, text: ratio === 2 ? '' : `${ratio}` }],
  sentence: ({ ratio = 2 }) =>
    ratio === 2 ? 'one digit is twice the other' : 'a number in it is the ratio of the two digits',
};
