import { CELL_SET, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import type { Mark } from '../marks.ts';
import { eachPair, isLess } from '../meanings.ts';
import { borderPairs } from './extreme.ts';

export const minimum: ConstraintKind<OnCells> = {
  name: 'minimum cell',
  fields: { cells: CELL_SET },
  ...eachPair(borderPairs, () => isLess),
};

export const minimumForPlayers: KindForPlayers<OnCells> = {
  marks: (group, layout) => [
    { shape: 'shade', cells: group.cells, hue: 'grey' },
    ...borderPairs(group, layout).map(
      ([inside, other]): Mark => ({ shape: 'chevron', cells: [other, inside], inside }),
    ),
  ],
  sentence: () => 'a shaded cell is less than each neighbour from which an arrowhead points in',
};
