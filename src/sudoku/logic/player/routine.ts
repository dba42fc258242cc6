/** Routine steps, which read one cage, line or mark by itself, and the singles that they leave. */

import { hasOneBit } from '../../../runtime/bits.ts';
import type { House } from '../../model/cells.ts';
import { digitBit, digitsIn, lowestDigit } from '../../model/puzzle.ts';
import type { Position } from '../position.ts';
import type { Candidate } from '../step.ts';
import { findConstraintSteps } from './constraint-steps.ts';
import type { PlayerStep } from './step.ts';
import { findCombinations } from './sums.ts';

export const routineSteps = (position: Position): PlayerStep[] => [
  ...findCombinations(position),
  ...findConstraintSteps(position),
];

/** The only place for a digit in a `house`, or without one the only digit for a cell. */
export interface NearSingle extends Candidate {
  readonly house?: House;
}

/** The singles that there would be after the steps' eliminations: hidden ones first, in the order of the scale. */
export function singlesAfter({ board, candidates }: Position, steps: readonly PlayerStep[]): NearSingle[] {
  const left = candidates.slice();
  for (const { eliminations } of steps)
    for (const { cell, digit } of eliminations) left[cell] &= ~digitBit(digit);
  const singles: NearSingle[] = [];
  for (const index of board.scanOrder) {
    const house = board.houses[index];
    let [once, twice] = [0, 0];
    for (const cell of house.cells) {
      twice |= once & left[cell];
      once |= left[cell];
    }
    if (once === twice) continue;
    for (const cell of house.cells)
      for (const digit of digitsIn(left[cell] & ~twice)) singles.push({ cell, digit, house });
  }
  for (let cell = 0; cell < left.length; cell++)
    if (hasOneBit(left[cell])) singles.push({ cell, digit: lowestDigit(left[cell]) });
  return singles;
}
