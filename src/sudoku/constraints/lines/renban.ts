import { range } from '../../../runtime/range.ts';
import { LOOP_FIELDS, type OnLoop } from '../fields.ts';
import type { ConstraintKind } from '../kind.ts';
import { allPairs, withoutRepeats } from '../meanings.ts';

export const renban: ConstraintKind<OnLoop> = {
  name: 'renban line',
  fields: LOOP_FIELDS,

  distinct: ({ cells }) => [withoutRepeats(cells)],
  // Different digits are consecutive just when no two are as far apart as there are digits.
  conditions(line) {
    const cells = withoutRepeats(line.cells);
    return allPairs(cells).map((pair) => ({
      cells: pair,
      holds: ([a, b]) => Math.abs(a - b) < cells.length,
    }));
  },
  treatsDigitsAlike: () => false,

  encode(line, model) {
    const cells = withoutRepeats(line.cells);
    const runCount = Math.max(0, model.size - cells.length + 1);
    model.oneOfSets(
      cells,
      range(runCount).map((lowest) => ((1 << cells.length) - 1) << lowest),
    );
  },

  marks: ({ cells, loop }) => [{ shape: 'line', cells, loop, hue: 'purple', key: 'R' }],
  sentence: () => 'its digits are consecutive, in any order, and do not repeat',
};
