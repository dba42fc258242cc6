/** How long an X-sum can be, and its combinations once those are few. */

import { listed } from '../../../text/wording.ts';
import type { Cells } from '../../model/cells.ts';
import { allDigits, digitBit, digitsIn } from '../../model/masks.ts';
import { setsWithTotal } from '../digit-sets.ts';
import { digitsUpTo, maskOf } from '../digits.ts';
import {
  choiceText,
  type GridView,
  givenText,
  LARGEST_SIZE_FOR_SETS,
  type Masks,
  type Reasoning,
  statesOf,
  unionOf,
} from './reasoning.ts';

const MOST_LISTED = 6;

/** The first digit and the others that are added to it, with what that allows in each cell. */
interface XSumWay {
  readonly first: number;
  readonly others: number;
  readonly allowed: Masks;
}

function fits({ first, others, allowed }: XSumWay, options: Masks): boolean {
  let present = 0;
  for (let at = 0; at < first; at++) {
    if ((allowed[at] & options[at]) === 0) return false;
    present |= allowed[at] & options[at];
  }
  return (others & ~present) === 0;
}

/** `title` is `the X-sum (16) from r1c6`. The cells run from the clue. */
export function xSumReasoning(
  title: string,
  cells: Cells,
  sum: number,
  board: GridView,
): Reasoning | undefined {
  const { size, name } = board;
  if (size > LARGEST_SIZE_FOR_SETS) return undefined;
  const ways = digitsUpTo(size).flatMap((first) =>
    (setsWithTotal(size, first, sum) ?? [])
      .filter((set) => set & digitBit(first))
      .map((set): XSumWay => {
        const others = set & ~digitBit(first);
        const allowed = cells.map((_, at) => (at < first ? others : allDigits(size) & ~set));
        return { first, others, allowed: allowed.with(0, digitBit(first)) };
      }),
  );
  const lengths = maskOf(ways.map(({ first }) => first));
  return {
    cells,
    deduce(options) {
      const fitting = ways.filter((way) => fits(way, options));
      const isFew = fitting.length <= MOST_LISTED;
      const keep = options.map((own, at) =>
        isFew || at === 0 ? own & unionOf(fitting.map(({ allowed }) => allowed[at])) : own,
      );
      return {
        keep,
        reason(gone) {
          if (!gone.slice(1).some(Boolean) && (gone[0] & lengths) === 0) {
            const rule = `${title} takes ${choiceText(lengths)} cells, since no other count can make ${sum}`;
            return { rule, detail: `${name(cells[0])} is their number` };
          }
          const reach = digitsIn(options[0] & lengths).at(-1);
          // The other cells' candidates matter only where they rule out a combination.
          const isCut = ways.some((way) => options[0] & digitBit(way.first) && !fitting.includes(way));
          const states = statesOf(cells.slice(0, isCut ? reach : 1), options, board);
          const sums = fitting.map(({ first, others }) => [first, ...digitsIn(others)].join('+')).sort();
          const detail = isFew
            ? `it is ${listed(sums, 'or')}, and the other digits come after those`
            : `it cannot start with ${choiceText(gone[0])}`;
          return {
            rule: `${title} adds up as many digits as ${name(cells[0])} says`,
            detail: givenText(states) + detail,
          };
        },
      };
    },
  };
}
