import { occurrences } from '../digits.ts';
import { CELL_SET, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { letterOf } from '../marks.ts';

export const countingCircles: ConstraintKind<OnCells> = {
  name: 'set of counting circles',
  fields: { cells: CELL_SET },

  conditions: ({ cells }) => [
    { cells, holds: (digits) => digits.every((digit) => occurrences(digit, digits) === digit) },
  ],
  treatsDigitsAlike: () => false,

  encode: ({ cells }, model) => model.tally(cells, (digit, count) => count === 0 || count === digit),
};

export const countingCirclesForPlayers: KindForPlayers<OnCells> = {
  marks: (set, layout) => [
    { shape: 'circle', cells: set.cells, hue: 'purple' },
    { shape: 'label', cells: set.cells, text: `#${letterOf(set, layout).toLowerCase()}` },
  ],
  sentence: () => 'a digit in a circle marked # is in exactly that many circles with the same mark',
};
