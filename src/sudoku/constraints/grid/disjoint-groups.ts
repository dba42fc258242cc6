import { range } from '../../../runtime/range.ts';
import { blocksOf, housesOfKind } from '../../model/cells.ts';
import type { ConstraintKind, KindForPlayers, NoFields } from '../kind.ts';
import { NO_REPEATS, needsBlocks } from '../meanings.ts';

export const disjointGroups: ConstraintKind<NoFields> = {
  name: 'disjoint groups',
  fields: {},
  objection: needsBlocks,
  houses(_, layout) {
    const blocks = blocksOf(layout);
    return housesOfKind(
      'disjoint group',
      range(layout.size).map((place) => blocks.map(({ cells }) => cells[place])),
    );
  },
  ...NO_REPEATS,
};

export const disjointGroupsForPlayers: KindForPlayers<NoFields> = {
  marks: () => [],
  sentence: (_, { box }) =>
    `cells at the same place in their ${box ? 'boxes' : 'regions, in reading order,'} differ`,
};
