import { LINE, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { eachPair, isLess, pairsAlong } from '../meanings.ts';
import { thermoDeductions } from './thermo-deductions.ts';

export const thermo: ConstraintKind<OnCells> = {
  name: 'thermometer',
  fields: { cells: LINE },
  distinct: ({ cells }) => [cells],
  ...eachPair<OnCells>(
    (line) => pairsAlong(line),
    () => isLess,
  ),

  proposal: { shape: 'line', lengths: [3, 6], on: (cells) => [{ cells }] },
};

export const thermoForPlayers: KindForPlayers<OnCells> = {
  marks: ({ cells }) => [{ shape: 'thermometer', cells }],
  sentence: () => 'digits rise from the bulb',

  deductions: ({ cells }, view) => thermoDeductions(cells, view),
};
