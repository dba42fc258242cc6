import { LOOP_FIELDS, type OnLoop } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { allPairs, eachPair, withoutRepeats } from '../meanings.ts';

const areNotConsecutive = (first: number, second: number): boolean => Math.abs(first - second) >= 2;

export const nabner: ConstraintKind<OnLoop> = {
  name: 'nabner line',
  fields: LOOP_FIELDS,
  distinct: ({ cells }) => [withoutRepeats(cells)],
  ...eachPair<OnLoop>(
    ({ cells }) => allPairs(withoutRepeats(cells)),
    () => areNotConsecutive,
  ),
  encode: ({ cells }, model) => model.everyPair(withoutRepeats(cells), areNotConsecutive),
};

export const nabnerForPlayers: KindForPlayers<OnLoop> = {
  marks: ({ cells, loop }) => [{ shape: 'line', cells, loop, hue: 'yellow', key: 'N' }],
  sentence: () => 'no two digits anywhere on it are equal or consecutive',
};
