import { range } from '../../../runtime/range.ts';
import { LOOP_FIELDS, type OnLoop } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import type { Model } from '../model.ts';

export interface SumLine extends OnLoop {
  readonly sum: number;
}

function splitsInto(sum: number, digits: readonly number[]): boolean {
  let part = 0;
  for (const digit of digits) {
    part += digit;
    if (part === sum) part = 0;
  }
  return part === 0;
}

const rotated = (items: readonly number[], by: number): number[] => [
  ...items.slice(by),
  ...items.slice(0, by),
];

/** The encoding's memory grows with its moves: one for each digit, partial sum and cell of every lap. */
const MOST_MOVES = 1_000_000;

const lapCount = ({ cells, sum, loop }: SumLine): number => (loop ? Math.min(cells.length, sum) : 1);

const SUCCEEDED = -1;
const FAILED = -2;

/** Goes round the loop once for each place where a part may start. The state is the sum of the current part. */
function encodeLoop(line: SumLine, model: Model): void {
  const { cells, sum } = line;
  const { length } = cells;
  const laps = range(lapCount(line)).flatMap((start) => rotated(cells, start));
  model.automaton(laps, {
    start: 0,
    next(state, digit, position) {
      if (state === SUCCEEDED) return SUCCEEDED;
      const part = state === FAILED || state + digit > sum ? FAILED : (state + digit) % sum;
      if (position % length < length - 1) return part;
      return part === 0 ? SUCCEEDED : 0;
    },
    accepts: (state) => state === SUCCEEDED,
  });
  // The laps rule little out until most cells are filled, so the total is checked apart.
  model.automaton(cells, {
    start: 0,
    next: (rest, digit) => (rest + digit) % sum,
    accepts: (rest) => rest === 0,
  });
}

export const sumLine: ConstraintKind<SumLine> = {
  name: 'sum line',
  fields: { ...LOOP_FIELDS, sum: { form: 'number', least: 1, most: 325 } },
  objection: (line, { size }) =>
    lapCount(line) * line.cells.length * line.sum * size > MOST_MOVES
      ? 'it is too long for so large a sum'
      : undefined,

  conditions: ({ cells, sum, loop }) => [
    {
      cells,
      holds: (digits) =>
        range(loop ? digits.length : 1).some((start) => splitsInto(sum, rotated(digits, start))),
    },
  ],
  treatsDigitsAlike: () => false,

  encode(line, model) {
    const { cells, sum, loop } = line;
    if (loop) return encodeLoop(line, model);
    model.automaton(cells, {
      start: 0,
      next: (part, digit) => (part + digit > sum ? undefined : (part + digit) % sum),
      accepts: (part) => part === 0,
    });
  },
};

export const sumLineForPlayers: KindForPlayers<SumLine> = {
  marks: ({ cells, loop, sum }) => [{ shape: 'line', cells, loop, hue: 'brown', key: `S${sum}` }],
  sentence: ({ sum }) => `it can be cut into parts that each add up to ${sum}`,
};
