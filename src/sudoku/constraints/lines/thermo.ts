import type { Cells } from '../../model/cells.ts';
import { type CandidateView, type Deduction, digitsFrom, orderDeductions } from '../deduction.ts';
import { LINE, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { eachPair, isLess, pairsAlong } from '../meanings.ts';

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

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth'.split(' ');

/** First what its length says of each cell, and then what the cells say of each other. */
function thermoDeductions(cells: Cells, view: CandidateView): Deduction[] {
  const { size } = view;
  const byLength = cells.map((cell, at): Deduction => {
    const [least, most] = [at + 1, size - (cells.length - 1 - at)];
    const bounds = [...(least > 1 ? [`at least ${least}`] : []), ...(most < size ? [`at most ${most}`] : [])];
    const place = at < ORDINALS.length ? `The ${ORDINALS[at]} cell` : `Cell ${at + 1}`;
    const reason = (): string =>
      `${place} of a thermometer of ${cells.length} cells is ${least === most ? least : bounds.join(' and ')}.`;
    return { cells: [cell], grounds: [], keep: digitsFrom(least, most, view), reason };
  });
  const byNeighbour = cells
    .slice(1)
    .flatMap((later, at) => orderDeductions(cells[at], later, 'Digits rise along a thermometer', view));
  return [...byLength, ...byNeighbour];
}
