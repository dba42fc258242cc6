import { LONG_LINE, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { againstEnds, endsOf } from './ends.ts';

export const between: ConstraintKind<OnCells> = {
  name: 'between line',
  fields: { cells: LONG_LINE },
  ...againstEnds((digit, low, high) => low < digit && digit < high),
};

export const betweenForPlayers: KindForPlayers<OnCells> = {
  marks: ({ cells }) => [
    { shape: 'thin-line', cells, key: 'B' },
    { shape: 'circle', cells: endsOf(cells) },
  ],
  sentence: () => 'the digits on the line lie strictly between those in its two circles',
};
