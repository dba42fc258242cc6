import type { OnGroups } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { letterOf, type Mark } from '../marks.ts';
import { areEqual, eachPair } from '../meanings.ts';
import { equalCellsReasoning } from '../reasoning/equal-cells.ts';
import { unequalGroups } from './same-values.ts';

export const clone: ConstraintKind<OnGroups> = {
  name: 'clone',
  fields: { groups: { form: 'groups' } },
  objection: unequalGroups,
  ...eachPair<OnGroups>(
    ({ groups: [first, ...others] }) => others.flatMap((group) => group.map((cell, at) => [first[at], cell])),
    () => areEqual,
  ),
  treatsDigitsAlike: () => true,
};

export const cloneForPlayers: KindForPlayers<OnGroups> = {
  marks(set, layout) {
    const letter = letterOf(set, layout).toLowerCase();
    const labels = set.groups[0].map(
      (_, at): Mark => ({
        shape: 'label',
        cells: set.groups.map((group) => group[at]),
        text: `${letter}${at + 1}`,
      }),
    );
    return [{ shape: 'shade', cells: set.groups.flat(), hue: 'yellow' }, ...labels];
  },
  sentence: () => 'shaded cells with the same label, such as a1, hold the same digit',
  reasoning: ({ groups }, board) =>
    equalCellsReasoning(
      groups[0].map((_, at) => groups.map((group) => group[at])),
      'clones hold the same digits in the same places',
      board,
    ),
};
