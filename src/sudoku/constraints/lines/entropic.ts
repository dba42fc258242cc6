import { thirdOf, thirdsText } from '../digits.ts';
import { LOOP_FIELDS, type OnLoop } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { cycleOfClasses } from './cycle.ts';

export const entropic: ConstraintKind<OnLoop> = {
  name: 'entropic line',
  fields: LOOP_FIELDS,
  ...cycleOfClasses(
    () => 3,
    (digit, _, size) => thirdOf(digit, size),
  ),
};

export const entropicForPlayers: KindForPlayers<OnLoop> = {
  marks: ({ cells, loop }) => [{ shape: 'line', cells, loop, hue: 'orange', key: 'E' }],
  sentence: (_, { size }) => `any three successive cells hold ${thirdsText(size)}`,
};
