/** The fields of a constraint's JSON. They are described as data, from which they are read, written and tested. */

import type { Cells } from '../model/cells.ts';

export type Field =
  | { readonly form: 'cell' }
  | { readonly form: 'cells'; readonly least: number; readonly most?: number; readonly mayRepeat?: boolean }
  /** Two or more lists of cells. */
  | { readonly form: 'groups' }
  /** A whole number from 1 to the size of the grid. */
  | { readonly form: 'digit' }
  | { readonly form: 'digits' }
  | { readonly form: 'digit-pairs' }
  | { readonly form: 'number' | 'numbers'; readonly least: number; readonly most: number }
  /** One line, of at most so many characters. */
  | { readonly form: 'text'; readonly most: number }
  | { readonly form: 'choice'; readonly choices: readonly (string | boolean)[] };

export type Fields<Data> = {
  readonly [Name in keyof Required<Data>]: Field &
    (undefined extends Data[Name] ? { readonly optional: true } : { readonly optional?: false });
};

export const optional = (field: Field): Field & { readonly optional: true } => ({ ...field, optional: true });

export const FLAG: Field = { form: 'choice', choices: [true, false] };
export const DIGIT: Field = { form: 'digit' };
export const DIGITS: Field = { form: 'digits' };
export const SUM: Field = { form: 'number', least: 0, most: 9999 };
export const DIFFERENCE: Field = { form: 'number', least: 0, most: 25 };
export const RATIO: Field = { form: 'number', least: 1, most: 25 };
export const CELL_SET: Field = { form: 'cells', least: 1 };
export const CELL_PAIR: Field = { form: 'cells', least: 2, most: 2 };
export const LINE: Field = { form: 'cells', least: 2, mayRepeat: true };
/** A line with something between its ends. */
export const LONG_LINE: Field = { form: 'cells', least: 3, mayRepeat: true };

export interface OnCells {
  readonly cells: Cells;
}

export interface OnLoop extends OnCells {
  /** Whether the last cell is joined to the first. */
  readonly loop?: boolean;
}

export const LOOP_FIELDS: Fields<OnLoop> = { cells: LINE, loop: optional(FLAG) };

export interface OnGroups {
  readonly groups: readonly Cells[];
}
