/** For a kind without words of its own: its conditions, wherever few enough cells are open to see them at a glance. */

import { countBits } from '../../../runtime/bits.ts';
import { allDigits, digitBit, digitsIn, highestDigit } from '../../model/masks.ts';
import type { CellCondition } from '../kind.ts';
import { type GridView, givenText, type Masks, outcomeText, type Reasoning, statesOf } from './reasoning.ts';

export const MOST_OPEN = 2;

export function reasoningByDefinition(
  conditions: readonly CellCondition[],
  rule: () => string,
  board: GridView,
): Reasoning {
  const cells = [...new Set(conditions.flatMap((condition) => condition.cells))];
  const tests = conditions.map((condition) => {
    const places = condition.cells.map((cell) => cells.indexOf(cell));
    return { condition, places, distinct: [...new Set(places)] };
  });

  /** Removes the digits that are in no filling of the open cells, and says whether there were any. */
  function narrow({ condition, places, distinct }: (typeof tests)[number], keep: number[]): boolean {
    const open = distinct.filter((at) => countBits(keep[at]) !== 1);
    if (open.length > MOST_OPEN) return false;
    // A full condition is tested too, since a supposition may have broken it.
    const [first = distinct[0], second = first] = open;
    const digits = keep.map(highestDigit);
    const mustDiffer = first !== second && board.sees(cells[first], cells[second]);
    let [firsts, seconds] = [0, 0];
    for (const one of digitsIn(keep[first])) {
      for (const other of first === second ? [one] : digitsIn(keep[second])) {
        if ((mustDiffer && one === other) || (firsts & digitBit(one) && seconds & digitBit(other))) continue;
        [digits[first], digits[second]] = [one, other];
        if (!condition.holds(places.map((at) => digits[at]))) continue;
        firsts |= digitBit(one);
        seconds |= digitBit(other);
      }
    }
    const hasNarrowed = firsts !== keep[first] || seconds !== keep[second];
    [keep[first], keep[second]] = [firsts, seconds];
    return hasNarrowed;
  }

  return {
    cells,
    deduce(options) {
      const keep = [...options];
      const used = new Set<number>();
      for (let isNarrowing = true; isNarrowing && !keep.includes(0); ) {
        isNarrowing = false;
        for (const test of tests) {
          if (keep.includes(0) || !narrow(test, keep)) continue;
          isNarrowing = true;
          for (const at of test.distinct) used.add(at);
        }
      }
      const premises = (gone: Masks): string[] =>
        statesOf(
          cells,
          options.map((digits, at) => (used.has(at) && gone[at] === 0 ? digits : allDigits(board.size))),
          board,
        );
      return {
        keep,
        reason(gone) {
          return { rule: rule(), detail: givenText(premises(gone)) + outcomeText(cells, keep, gone, board) };
        },
      };
    },
  };
}
