import { countBits } from '../../../runtime/bits.ts';
import type { Position } from '../position.ts';

/** Some empty cells of one house, and the digits that they have between them. */
export interface CellSet {
  readonly slots: number;
  readonly digits: number;
}

/** The most cells in a set. Nobody would spot a larger one, and above 9x9 there are too many to go through. */
const LARGEST = { upTo9: 6, above9: 3 };

/** How many more digits the set has than cells. With one more, it is an almost locked set. */
export const spareDigits = ({ slots, digits }: CellSet): number => countBits(digits) - countBits(slots);

/** Every choice from some slots of a house, the smallest first. Digits that do not `suit` rule out larger sets too. */
export function cellSetsOf(
  { board, candidates }: Position,
  house: number,
  slots: number,
  suit: (digits: number) => boolean = () => true,
): CellSet[] {
  const largest = board.size > 9 ? LARGEST.above9 : LARGEST.upTo9;
  const sets: CellSet[] = [{ slots: 0, digits: 0 }];
  for (const set of sets) {
    if (countBits(set.slots) === largest) break;
    for (let rest = slots; rest !== 0; rest &= rest - 1) {
      const slot = rest & -rest;
      if (slot <= set.slots) continue;
      const digits = set.digits | candidates[board.firstCell(house, slot)];
      if (suit(digits)) sets.push({ slots: set.slots | slot, digits });
    }
  }
  return sets.slice(1);
}
