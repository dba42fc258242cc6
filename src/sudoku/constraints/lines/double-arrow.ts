import { LONG_LINE, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { equalTotals } from '../meanings.ts';
import { endsOf, insideOf } from './ends.ts';

export const doubleArrow: ConstraintKind<OnCells> = {
  name: 'double arrow',
  fields: { cells: LONG_LINE },
  ...equalTotals<OnCells>(({ cells }) => [endsOf(cells), insideOf(cells)]),
};

export const doubleArrowForPlayers: KindForPlayers<OnCells> = {
  marks: ({ cells }) => [
    { shape: 'thin-line', cells, hue: 'red', key: 'D' },
    { shape: 'circle', cells: endsOf(cells), hue: 'red' },
  ],
  sentence: () => 'the digits on the line have the same sum as those in its two circles',
};
