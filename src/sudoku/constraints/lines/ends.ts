/** What the lines with a circle or diamond at each end have in common. */

import type { Cells } from '../../model/cells.ts';
import type { OnCells } from '../fields.ts';
import type { Meaning } from '../kind.ts';

export const endsOf = (cells: Cells): Cells => [cells[0], cells[cells.length - 1]];

export const insideOf = (cells: Cells): Cells => cells.slice(1, -1);

/** Each digit inside the line passes a test against the lower and the higher end. */
export function againstEnds(allows: (digit: number, low: number, high: number) => boolean): Meaning<OnCells> {
  const holds = ([first, last, digit]: readonly number[]): boolean =>
    allows(digit, Math.min(first, last), Math.max(first, last));
  // The state is the first end, and then the lower end times 32 plus the higher.
  const next = (state: number, digit: number, position: number): number | undefined => {
    if (position === 0) return digit;
    if (position === 1) return 32 * Math.min(state, digit) + Math.max(state, digit);
    return allows(digit, state >> 5, state & 31) ? state : undefined;
  };
  return {
    conditions: ({ cells }) => insideOf(cells).map((cell) => ({ cells: [...endsOf(cells), cell], holds })),
    treatsDigitsAlike: () => false,
    encode({ cells }, model) {
      model.automaton([...endsOf(cells), ...insideOf(cells)], { start: 0, next, accepts: () => true });
    },
  };
}
