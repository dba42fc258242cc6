import { LOOP_FIELDS, type OnLoop, optional } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { cycleOfClasses } from './cycle.ts';

export interface Modular extends OnLoop {
  readonly modulus?: number;
}

export const modular: ConstraintKind<Modular> = {
  name: 'modular line',
  fields: { ...LOOP_FIELDS, modulus: optional({ form: 'number', least: 2, most: 25 }) },
  ...cycleOfClasses<Modular>(
    ({ modulus = 3 }) => modulus,
    (digit, { modulus = 3 }) => digit % modulus,
  ),
};

export const modularForPlayers: KindForPlayers<Modular> = {
  marks: ({ cells, loop, modulus = 3 }) => [
    {
      shape: 'line',
      cells,
      loop,
      hue: modulus === 2 ? 'red' : 'teal',
      key: modulus === 3 ? 'M' : `M${modulus}`,
    },
  ],
  sentence: ({ modulus = 3 }) =>
    modulus === 2
      ? 'odd and even digits alternate'
      : `any ${modulus} successive cells leave different remainders when divided by ${modulus}`,
};
