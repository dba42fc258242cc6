import { maskOf, occurrences } from '../digits.ts';
import { CELL_SET, DIGITS, FLAG, type OnCells, optional } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { heldDigitsReasoning } from '../reasoning/held-digits.ts';

export interface Contains extends OnCells {
  readonly digits: readonly number[];
  /** Whether a listed digit may be there only as often as it is listed. */
  readonly exact?: boolean;
}

const isEnough = ({ digits, exact }: Contains, digit: number, count: number): boolean =>
  exact ? count === occurrences(digit, digits) : count >= occurrences(digit, digits);

export const contains: ConstraintKind<Contains> = {
  name: 'must-contain cage',
  fields: { cells: CELL_SET, digits: DIGITS, exact: optional(FLAG) },

  conditions: (group) => [
    {
      cells: group.cells,
      holds: (held) => group.digits.every((digit) => isEnough(group, digit, occurrences(digit, held))),
    },
  ],
  treatsDigitsAlike: () => false,

  encode(group, model) {
    const { cells, digits } = group;
    for (const digit of new Set(digits))
      model.count(cells, maskOf([digit]), (count) => isEnough(group, digit, count));
    model.count(cells, maskOf(digits), (count) => count >= digits.length);
  },
};

export const containsForPlayers: KindForPlayers<Contains> = {
  marks: ({ cells, digits, exact }) => [{ shape: 'cage', cells, text: exact ? 'just ' : 'has ', digits }],
  sentence: ({ exact }) =>
    exact
      ? 'it holds each digit after "just" exactly as often as listed'
      : 'it holds each digit after "has" at least as often as listed',
  reasoning: ({ cells, digits, exact }, board) =>
    exact ? undefined : heldDigitsReasoning(`the cage at ${board.name(cells[0])}`, cells, digits, board),
};
