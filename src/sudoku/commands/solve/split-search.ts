/** Divides a search into parts that share no solution, for several threads to work on. */

import { countBits } from '../../../runtime/bits.ts';
import { propagated } from '../../engines/general/engine.late.ts';
import { FreeDigits } from '../../engines/general/free-digits.ts';
import type { Layout } from '../../model/layout.ts';
import type { Candidates } from '../../model/puzzle.ts';

export interface SearchPart {
  readonly candidates: Candidates;
  /** How many parts it stands for, which differ only by swapping digits that nothing tells apart. */
  readonly copies: number;
}

/**
 * At least `count` parts, unless the search has fewer. The part with the most candidates is divided again and again,
 * on a cell with few digits and, if `activities` are known from a search, much to do with its conflicts.
 */
export function splitSearch(
  layout: Layout,
  candidates: Candidates,
  count: number,
  activities?: ArrayLike<number>,
): SearchPart[] {
  const parts: (SearchPart & { readonly freedom: number })[] = [];
  const add = (within: Candidates, copies: number): void => {
    const narrowed = propagated(layout, within);
    if (narrowed) parts.push({ candidates: narrowed, copies, freedom: freedomOf(narrowed) });
  };
  add(candidates, 1);
  for (
    let splits = 0;
    parts.length > 0 && parts.length < count && splits < SPLITS_PER_PART * count;
    splits++
  ) {
    if (parts[0].freedom === 0) break;
    const [whole] = parts.splice(0, 1);
    const cell = busiestCell(whole.candidates, activities);
    const free = new FreeDigits(layout, whole.candidates).mask;
    for (let rest = whole.candidates[cell]; rest !== 0; ) {
      const digit = rest & -rest;
      const alike = digit & free ? free : digit;
      add(whole.candidates.with(cell, digit), whole.copies * countBits(alike));
      rest &= ~alike;
    }
    parts.sort((a, b) => b.freedom - a.freedom);
  }
  return parts;
}

/** Where most parts fail at once, splitting would otherwise turn into the search itself. */
const SPLITS_PER_PART = 4;

/** The logarithm of the number of ways to pick a candidate in each cell. */
const freedomOf = (candidates: Candidates): number =>
  candidates.reduce((sum, digits) => sum + Math.log(countBits(digits)), 0);

function busiestCell(candidates: Candidates, activities?: ArrayLike<number>): number {
  const scores = Array.from(candidates, countBits).map((count, cell) =>
    count === 1 ? -1 : (activities?.[cell] ?? 1) / count,
  );
  return scores.indexOf(Math.max(...scores));
}
