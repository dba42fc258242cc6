import { CELL_PAIR, DIFFERENCE, type OnCells, optional } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { eachPair } from '../meanings.ts';
import type { PairRelation } from '../model.ts';
import { pairReasoning } from '../reasoning/pairs.ts';

export interface Difference extends OnCells {
  readonly difference?: number;
}

export const differBy =
  ({ difference = 1 }: Omit<Difference, 'cells'>): PairRelation =>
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
    const { difference = 1 } = dot;
    const where = `across a white dot${difference === 1 ? '' : ` marked ${difference}`}`;
    const rule = `the digits ${where} differ by ${difference}`;
    const own = `across the white dot at ${dot.cells.map(board.name).join('-')}, whose digits differ by ${difference}`;
    return pairReasoning([dot.cells], { relation: differBy(dot), rule, where: own }, board);
  },
};
