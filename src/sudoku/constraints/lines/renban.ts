import { range } from '../../../runtime/range.ts';
import { listed } from '../../../text/wording.ts';
import type { Deduction } from '../deduction.ts';
import { maskOf } from '../digits.ts';
import { LOOP_FIELDS, type OnLoop } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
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

  proposal: { shape: 'line', lengths: [3, 5], on: (cells) => [{ cells }] },
};

export const renbanForPlayers: KindForPlayers<OnLoop> = {
  marks: ({ cells, loop }) => [{ shape: 'line', cells, loop, hue: 'purple', key: 'R' }],
  sentence: () => 'its digits are consecutive, in any order, and do not repeat',

  deductions(line, view) {
    const cells = withoutRepeats(line.cells);
    const options = cells.map((cell) => view.options(cell));
    const runs = range(Math.max(0, view.size - cells.length + 1))
      .map((below) => cells.map((_, at) => below + at + 1))
      .filter((run) => options.every((digits) => digits.some((digit) => run.includes(digit))))
      .filter((run) => run.every((digit) => options.some((digits) => digits.includes(digit))));
    const reason = (): string =>
      `The renban line from ${view.name(cells[0])} holds ${cells.length} consecutive digits, which can only be ${listed(
        runs.map((run) => `${run[0]}-${run.at(-1)}`),
        'or',
      )}.`;
    const certain = (runs[0] ?? []).filter((digit) => runs.every((run) => run.includes(digit)));
    return [
      { cells, keep: maskOf(runs.flat()), reason },
      ...certain.map(
        (digit): Deduction => ({
          cells,
          mustHold: digit,
          reason: () =>
            `${reason()} So ${digit} is on the line, and not in a cell that sees all its places there.`,
        }),
      ),
    ];
  },
};
