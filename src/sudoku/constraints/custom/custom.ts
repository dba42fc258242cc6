/** A setter's own rule, as an expression. */

import { customMeaning } from '#expressions';
import { type OnCells, optional } from '../fields.ts';
import type { ConstraintKind } from '../kind.ts';

export interface Custom extends OnCells {
  /** What players call it: `prime line`. */
  readonly name?: string;
  /** The rule, as a sentence. */
  readonly text?: string;
  /** `holds` is true of every so many successive cells, and without this of all the cells. */
  readonly window?: number;
  /** An expression in the digits `a` to `f`: `isPrime(a + b)`. */
  readonly holds: string;
}

export const custom: ConstraintKind<Custom> = {
  name: 'custom rule',
  fields: {
    name: optional({ form: 'text', most: 60 }),
    text: optional({ form: 'text', most: 500 }),
    cells: { form: 'cells', least: 1, mayRepeat: true },
    window: optional({ form: 'number', least: 2, most: 4 }),
    holds: { form: 'text', most: 1000 },
  },
  objection: (constraint, layout) => customMeaning().objection(constraint, layout),
  conditions: (constraint, layout) => customMeaning().conditions(constraint, layout),
  treatsDigitsAlike: () => false,
  encode: (constraint, model, layout) => customMeaning().encode(constraint, model, layout),
};
