import { occurrences } from '../digits.ts';
import type { OnGroups } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { letterOf } from '../marks.ts';

export const unequalGroups = ({ groups }: OnGroups): string | undefined =>
  groups.every(({ length }) => length === groups[0].length) ? undefined : 'its groups must be equally long';

function halvesMatch(digits: readonly number[]): boolean {
  const first = digits.slice(0, digits.length / 2);
  return digits.every((digit) => 2 * occurrences(digit, first) === occurrences(digit, digits));
}

export const sameValues: ConstraintKind<OnGroups> = {
  name: 'set of matching cages',
  fields: { groups: { form: 'groups' } },
  objection: unequalGroups,

  conditions: ({ groups: [first, ...others] }) =>
    others.map((group) => ({ cells: [...first, ...group], holds: halvesMatch })),
  treatsDigitsAlike: () => true,

  encode({ groups: [first, ...others] }, model) {
    for (const group of others) model.sameDigits(first, group);
  },
};

export const sameValuesForPlayers: KindForPlayers<OnGroups> = {
  marks: (set, layout) =>
    set.groups.map((cells) => ({ shape: 'cage', cells, text: `set ${letterOf(set, layout)}` })),
  sentence: () => 'cages marked "set" with the same capital letter hold the same digits, in any order',
};
