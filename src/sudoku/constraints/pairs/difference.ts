import { CELL_PAIR, DIFFERENCE, type OnCells, optional } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { eachPair } from '../meanings.ts';
import type { PairRelation } from '../model.ts';
import { pairReasoning } from '../reasoning/pairs.ts';

export interface Difference extends OnCells {
  readonly difference?: number;
}

const differBy =
  ({ difference = 1 }: Difference): PairRelation =>
  (a, b) =>
    Math.abs(a - b) === difference;

export const difference: ConstraintKind<Difference> = {
  name: 'white dot',
  fields: { cells: CELL_PAIR, difference: optional(DIFFERENCE) },
  ...eachPair<Difference>(({ cells }) => [cells], differBy),

  proposal: { shape: 'pair', on: (cells) => [{ cells }] },
};

export const differenceForPlayers: KindForPlayers<Difference> = {
  marks: ({ cells, difference = 1 }) => [
    { shape: 'white-dot', cells, text: difference === 1 ? '' : `${difference}` },
  ],
  sentence: ({ difference = 1 }) =>
    difference === 1
      ? 'the two digits are consecutive'
      : 'a number in it is the difference of the two digits',

  reasoning(dot, board) {
    const rule = `the digits across a white dot differ by ${dot.difference ?? 1}`;
    return pairReasoning(
      [dot.cells],
      { relation: differBy(dot), rule, where: 'across this white dot' },
      board,
    );
  },
};
