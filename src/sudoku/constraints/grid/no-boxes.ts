import type { ConstraintKind, KindForPlayers, NoFields } from '../kind.ts';
import { NO_REPEATS } from '../meanings.ts';

/** It adds nothing: a layout with this rule is made without its `box`. */
export const noBoxes: ConstraintKind<NoFields> = {
  name: 'no boxes',
  fields: {},
  ...NO_REPEATS,
};

export const noBoxesForPlayers: KindForPlayers<NoFields> = {
  marks: () => [],
  sentence: (_, { regions }) =>
    `${regions ? 'rows, columns and regions' : 'only rows and columns'} hold every digit once`,
};
