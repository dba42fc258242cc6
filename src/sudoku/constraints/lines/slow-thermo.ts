import { LINE, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { eachPair, pairsAlong } from '../meanings.ts';

const neverFalls = (first: number, second: number): boolean => first <= second;

export const slowThermo: ConstraintKind<OnCells> = {
  name: 'slow thermometer',
  fields: { cells: LINE },
  ...eachPair<OnCells>(
    (line) => pairsAlong(line),
    () => neverFalls,
  ),
};

export const slowThermoForPlayers: KindForPlayers<OnCells> = {
  marks: ({ cells }) => [{ shape: 'hollow-thermometer', cells }],
  sentence: () => 'digits rise or stay the same from the hollow bulb',
};
