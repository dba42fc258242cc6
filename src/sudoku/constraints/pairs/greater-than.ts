import { orderDeductions } from '../deduction.ts';
import { CELL_PAIR, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { eachPair, isGreater } from '../meanings.ts';

export const greaterThan: ConstraintKind<OnCells> = {
  name: 'inequality sign',
  fields: { cells: CELL_PAIR },
  ...eachPair<OnCells>(
    ({ cells }) => [cells],
    () => isGreater,
  ),

  proposal: { shape: 'inner-pair', on: (cells) => [{ cells }, { cells: cells.toReversed() }] },
};

export const greaterThanForPlayers: KindForPlayers<OnCells> = {
  marks: ({ cells }) => [{ shape: 'chevron', cells }],
  sentence: () => 'it points to the smaller digit',

  deductions: ({ cells: [greater, smaller] }, view) =>
    orderDeductions(smaller, greater, 'A sign points to the smaller digit', view),
};
