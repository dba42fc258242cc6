import { CELL_SET, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import type { Mark } from '../marks.ts';
import { eachPair, isGreater } from '../meanings.ts';
import { borderPairs } from './extreme.ts';

export const maximum: ConstraintKind<OnCells> = {
  name: 'maximum cell',
  fields: { cells: CELL_SET },
  ...eachPair(borderPairs, () => isGreater),
};

export const maximumForPlayers: KindForPlayers<OnCells> = {
  marks: (group, layout) => [
    { shape: 'shade', cells: group.cells, hue: 'grey' },
    ...borderPairs(group, layout).map((cells): Mark => ({ shape: 'chevron', cells, inside: cells[0] })),
  ],
  sentence: () => 'a shaded cell is greater than each neighbour to which an arrowhead points out',
};
