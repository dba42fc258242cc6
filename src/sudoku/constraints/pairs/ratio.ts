import { CELL_PAIR, type OnCells, optional, RATIO } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { eachPair } from '../meanings.ts';
import type { PairRelation } from '../model.ts';
import { pairReasoning } from '../reasoning/pairs.ts';

export interface Ratio extends OnCells {
  readonly ratio?: number;
}

export const areInRatio =
  ({ ratio = 2 }: Omit<Ratio, 'cells'>): PairRelation =>
  (a, b) =>
    a === ratio * b || b === ratio * a;

export const ratio: ConstraintKind<Ratio> = {
  name: 'black dot',
  fields: { cells: CELL_PAIR, ratio: optional(RATIO) },
  ...eachPair<Ratio>(({ cells }) => [cells], areInRatio),

  proposal: { shape: 'pair', on: (cells) => [{ cells }] },
};

export const ratioForPlayers: KindForPlayers<Ratio> = {
  marks: ({ cells, ratio = 2 }) => [{ shape: 'black-dot', cells, text: ratio === 2 ? '' : `${ratio}` }],
  sentence: ({ ratio = 2 }) =>
    ratio === 2 ? 'one digit is twice the other' : 'a number in it is the ratio of the two digits',

  reasoning(dot, board) {
    const { ratio = 2 } = dot;
    const where = `across a black dot${ratio === 2 ? '' : ` marked ${ratio}`}`;
    const rule = `${where}, one digit is ${ratio === 2 ? 'twice' : `${ratio} times`} the other`;
    return pairReasoning([dot.cells], { relation: areInRatio(dot), rule, where }, board);
  },
};
