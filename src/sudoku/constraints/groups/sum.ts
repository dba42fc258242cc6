import { total } from '../digits.ts';
import { type OnCells, optional } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import type { Mark } from '../marks.ts';
import { withoutRepeats } from '../meanings.ts';

export interface WeightedSum extends OnCells {
  readonly sum: number;
  readonly weights?: readonly number[];
}

export const sum: ConstraintKind<WeightedSum> = {
  name: 'sum cage',
  fields: {
    cells: { form: 'cells', least: 1, mayRepeat: true },
    sum: { form: 'number', least: -1_000_000, most: 1_000_000 },
    weights: optional({ form: 'numbers', least: -1000, most: 1000 }),
  },
  objection: ({ cells, weights = cells }) =>
    weights.length === cells.length ? undefined : '"weights" must have one number for each cell',

  conditions: ({ cells, sum, weights }) => [
    { cells, holds: (digits) => total(digits.map((digit, at) => digit * (weights?.[at] ?? 1))) === sum },
  ],
  treatsDigitsAlike: () => false,
  encode: ({ cells, sum, weights }, model) => model.sum(cells, sum, weights),
};

export const sumForPlayers: KindForPlayers<WeightedSum> = {
  marks({ cells, sum, weights }) {
    const weightLabels = withoutRepeats(cells).flatMap((cell): Mark[] => {
      const weight = total(cells.map((other, at) => (other === cell ? (weights?.[at] ?? 1) : 0)));
      return weight === 1 ? [] : [{ shape: 'label', cells: [cell], text: `×${weight}` }];
    });
    return [{ shape: 'cage', cells: withoutRepeats(cells), text: `=${sum}` }, ...weightLabels];
  },
  sentence: () =>
    'its digits may repeat, and add up to the number after "=", each times any weight in its cell',
};
