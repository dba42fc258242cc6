import { DIFFERENCE, LINE, type OnCells, optional } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { eachPair } from '../meanings.ts';
import { againstEnds, endsOf } from './ends.ts';

export interface Lockout extends OnCells {
  readonly difference?: number;
}

export const lockoutGap = ({ difference }: Lockout, size: number): number =>
  difference ?? Math.floor(size / 2);

const endsApart = eachPair<Lockout>(
  ({ cells }) => [endsOf(cells)],
  (line, size) => (first, last) => Math.abs(first - last) >= lockoutGap(line, size),
);
const insideLockedOut = againstEnds((digit, low, high) => digit < low || digit > high);

export const lockout: ConstraintKind<Lockout> = {
  name: 'lockout line',
  fields: { cells: LINE, difference: optional(DIFFERENCE) },
  conditions: (line, layout) => [
    ...endsApart.conditions(line, layout),
    ...insideLockedOut.conditions(line, layout),
  ],
  treatsDigitsAlike: () => false,
  encode(line, model, layout) {
    endsApart.encode(line, model, layout);
    insideLockedOut.encode(line, model, layout);
  },
};

export const lockoutForPlayers: KindForPlayers<Lockout> = {
  marks: (line, { size }) => [
    { shape: 'thin-line', cells: line.cells, hue: 'blue', key: `L${lockoutGap(line, size)}` },
    { shape: 'diamond', cells: endsOf(line.cells), hue: 'blue' },
  ],
  sentence: (line, { size }) =>
    `its diamonds differ by at least ${lockoutGap(line, size)}, and each digit on the line is above both or below both`,
};
