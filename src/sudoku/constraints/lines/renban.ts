import { hasOneBit } from '../../../runtime/bits.ts';
import { range } from '../../../runtime/range.ts';
import { listed } from '../../../text/wording.ts';
import { digitsIn, highestDigit, lowestDigit } from '../../model/masks.ts';
import { LOOP_FIELDS, type OnLoop } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { allPairs, withoutRepeats } from '../meanings.ts';
import { choiceText, givenText, unionOf } from '../reasoning/reasoning.ts';

/** The sets of so many consecutive digits, as masks. */
const runsOf = (length: number, size: number): number[] =>
  range(Math.max(0, size - length + 1)).map((below) => ((1 << length) - 1) << below);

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
    model.oneOfSets(cells, runsOf(cells.length, model.size));
  },

  proposal: { shape: 'line', lengths: [3, 5], on: (cells) => [{ cells }] },
};

export const renbanForPlayers: KindForPlayers<OnLoop> = {
  marks: ({ cells, loop }) => [{ shape: 'line', cells, loop, hue: 'purple', key: 'R' }],
  sentence: () => 'its digits are consecutive, in any order, and do not repeat',

  reasoning(line, { size, name }) {
    const cells = withoutRepeats(line.cells);
    const allRuns = runsOf(cells.length, size);
    return {
      cells,
      deduce(options) {
        const present = unionOf(options);
        const runs = allRuns.filter((run) => (run & ~present) === 0 && options.every((own) => own & run));
        const mustHold = runs.reduce((all, run) => all & run, runs[0] ?? 0);
        const confined = (at: number): number => mustHold & ~unionOf(options.toSpliced(at, 1));
        return {
          keep: options.map((own, at) => own & (confined(at) || unionOf(runs))),
          mustHold,
          reason(gone, elsewhere) {
            const ways = listed(
              runs.map((run) => `${lowestDigit(run)}-${highestDigit(run)}`),
              'or',
            );
            const given = cells.flatMap((cell, at) =>
              hasOneBit(options[at]) ? `${name(cell)}=${lowestDigit(options[at])}` : [],
            );
            const placed = cells.flatMap((cell, at) =>
              gone[at] & unionOf(runs) ? `its ${choiceText(confined(at))} can only be in ${name(cell)}` : [],
            );
            const seen = `${listed(digitsIn(elsewhere))} must be on it, and not in a cell that sees all ${hasOneBit(elsewhere) ? 'its' : 'their'} places there`;
            const opening = givenText(given);
            return {
              rule: `${opening}the renban line from ${name(cells[0])} can only hold ${ways}`,
              detail: [...placed, ...(elsewhere ? [seen] : [])].join('; '),
            };
          },
        };
      },
    };
  },
};
