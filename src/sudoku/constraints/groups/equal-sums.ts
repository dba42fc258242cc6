import type { OnGroups } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { letterOf } from '../marks.ts';
import { equalTotals } from '../meanings.ts';

export const equalSums: ConstraintKind<OnGroups> = {
  name: 'set of equal sums',
  fields: { groups: { form: 'groups' } },
  ...equalTotals<OnGroups>(({ groups }) => groups),
};

export const equalSumsForPlayers: KindForPlayers<OnGroups> = {
  marks: (set, layout) =>
    set.groups.map((cells) => ({ shape: 'cage', cells, text: `sum ${letterOf(set, layout)}` })),
  sentence: () => 'cages marked "sum" with the same capital letter have the same sum',
};
