/** Where the crusts of a sandwich can lie, and which digits can go between them. */

import { countBits } from '../../../runtime/bits.ts';
import { range } from '../../../runtime/range.ts';
import { listed } from '../../../text/wording.ts';
import type { Cells } from '../../model/cells.ts';
import { allDigits, digitBit, digitsIn } from '../../model/masks.ts';
import { fillingsWithTotal } from '../digit-sets.ts';
import { maskOf } from '../digits.ts';
import {
  type GridView,
  LARGEST_SIZE_FOR_SETS,
  type Masks,
  type PlainReason,
  type Reasoning,
  unionOf,
} from './reasoning.ts';

/** More ways than this are not listed. */
const MOST_LISTED = 4;

/** The places of the two crusts and the set of digits between them, with what that allows in each cell. */
interface SandwichWay {
  readonly first: number;
  readonly last: number;
  readonly filling: number;
  readonly allowed: Masks;
}

/** By sum and size. The generator meets the same few again and again. */
const KNOWN_WAYS = /* @__PURE__ */ new Map<string, SandwichWay[]>();

export function sandwichReasoning(cells: Cells, sum: number, board: GridView): Reasoning | undefined {
  const { size } = board;
  if (size > LARGEST_SIZE_FOR_SETS) return undefined;
  const key = `${sum} ${size}`;
  const arrangements = KNOWN_WAYS.get(key) ?? arrangementsOf(sum, size);
  KNOWN_WAYS.set(key, arrangements);
  return {
    cells,
    deduce(options) {
      const fitting = arrangements.filter(({ allowed }) => fits(allowed, options));
      const keep = options.map((own, at) => own & fitting.reduce((all, { allowed }) => all | allowed[at], 0));
      return { keep, reason: (gone) => sandwichReason(fitting, gone, cells, sum, board) };
    },
  };
}

function fits(allowed: Masks, options: Masks): boolean {
  let present = 0;
  for (let at = 0; at < options.length; at++) {
    if ((allowed[at] & options[at]) === 0) return false;
    present |= allowed[at] & options[at];
  }
  return present === allDigits(options.length);
}

function arrangementsOf(sum: number, size: number): SandwichWay[] {
  const crusts = [digitBit(1), digitBit(size)];
  const fillings = range(size - 1).flatMap((length) => fillingsWithTotal(size, length, sum) ?? []);
  return fillings.flatMap((filling) => {
    const length = countBits(filling);
    const outside = allDigits(size) & ~unionOf(crusts) & ~filling;
    return range(size - length - 1).flatMap((first) => {
      const last = first + length + 1;
      const between = range(size).map((at) => (at > first && at < last ? filling : outside));
      return [crusts, crusts.toReversed()].map(([near, far]) => ({
        first,
        last,
        filling,
        allowed: between.with(first, near).with(last, far),
      }));
    });
  });
}

function sandwichReason(
  fitting: readonly SandwichWay[],
  gone: Masks,
  cells: Cells,
  sum: number,
  { size, name }: GridView,
): PlainReason {
  const distinct = <Value>(partOf: (way: SandwichWay) => Value): Value[] => [...new Set(fitting.map(partOf))];
  const isRow = Math.abs(cells[1] - cells[0]) === 1;
  const line = isRow ? `row ${Math.floor(cells[0] / size) + 1}` : `column ${(cells[0] % size) + 1}`;
  const sets = distinct(({ filling }) => digitsIn(filling).join('+')).sort();
  const lengths = distinct(({ first, last }) => last - first - 1).sort((a, b) => a - b);
  const losesOnlyCrusts = (unionOf(gone) & ~maskOf([1, size])) === 0;
  const filling =
    sets.length <= (losesOnlyCrusts ? 1 : MOST_LISTED)
      ? `can only be ${listed(sets, 'or')}`
      : `takes ${listed(lengths, 'or')} ${lengths.at(-1) === 1 ? 'cell' : 'cells'}`;
  const pairs = distinct(({ first, last }) => `${name(cells[first])} and ${name(cells[last])}`);
  const isEnd = (at: number): boolean => fitting.some(({ first, last }) => at === first || at === last);
  const barred = cells.filter((_, at) => gone[at] !== 0 && !isEnd(at));
  const isPlain = losesOnlyCrusts && barred.length === gone.filter(Boolean).length && pairs.length > 1;
  const crusts = sum === 0 ? 'they' : `the 1 and the ${size}`;
  const detail = isPlain
    ? `that leaves no room for ${sum === 0 ? 'either' : `the 1 or the ${size}`} in ${listed(barred.map(name), 'or')}`
    : pairs.length < MOST_LISTED
      ? `${crusts} are in ${pairs.join(', or ')}`
      : `${crusts} are among ${listed(cells.filter((_, at) => isEnd(at)).map(name))}`;
  return {
    rule:
      sum === 0
        ? `the 1 and the ${size} of ${line} are neighbours`
        : `the ${sum} between the 1 and the ${size} of ${line} ${filling}`,
    detail,
    isSummary: !isPlain && pairs.length >= MOST_LISTED,
  };
}
