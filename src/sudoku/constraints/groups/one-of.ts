import { CELL_SET, DIGITS, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { eachCell } from '../meanings.ts';

export interface OneOf extends OnCells {
  readonly digits: readonly number[];
}

export const oneOf: ConstraintKind<OneOf> = {
  name: 'restricted cell',
  fields: { cells: CELL_SET, digits: DIGITS },
  ...eachCell<OneOf>((digit, { digits }) => digits.includes(digit)),
};

export const oneOfForPlayers: KindForPlayers<OneOf> = {
  marks: ({ cells, digits }) => [{ shape: 'label', cells, text: '', digits }],
  sentence: () => 'it holds one of the small digits at its foot',
};
