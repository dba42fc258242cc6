import { total } from '../digits.ts';
import { CELL_SET, type OnCells, optional, SUM } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';

export interface KillerCage extends OnCells {
  /** 0 sets no total. */
  readonly sum?: number;
}

export const tooManyToDiffer = ({ cells }: OnCells, { size }: { size: number }): string | undefined =>
  cells.length > size ? `it has ${cells.length} cells, but only ${size} digits can differ` : undefined;

export const cage: ConstraintKind<KillerCage> = {
  name: 'cage',
  fields: { cells: CELL_SET, sum: optional(SUM) },
  objection: tooManyToDiffer,

  distinct: ({ cells }) => [cells],
  conditions: ({ cells, sum }) => (sum ? [{ cells, holds: (digits) => total(digits) === sum }] : []),
  treatsDigitsAlike: ({ sum }) => !sum,

  encode({ cells, sum }, model) {
    if (sum) model.sum(cells, sum);
  },

  proposal: { shape: 'cage', on: (cells, digits) => [{ sum: total(digits), cells }] },
};

export const cageForPlayers: KindForPlayers<KillerCage> = {
  marks: ({ cells, sum }) => [{ shape: 'cage', cells, text: sum ? `${sum}` : '' }],
  sentence: ({ sum }, { cages }) =>
    sum || cages.some((cage) => cage.sum)
      ? 'its digits do not repeat, and add up to the number in its corner, if it has one'
      : 'its digits do not repeat',
};
