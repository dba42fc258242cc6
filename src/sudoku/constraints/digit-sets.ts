/** Lists of the sets of digits, as masks, that some cells which differ could hold. */

import { countBits } from '../../runtime/bits.ts';

/** Every 9x9 cage has fewer. A longer list costs more to go through than it saves. */
export const MAX_SETS = 600;

export const leastTotal = (length: number): number => (length * (length + 1)) / 2;

export const greatestTotal = (length: number, size: number): number =>
  length * (size + 1) - leastTotal(length);

/** What the digits of a house add up to. */
export const houseTotal = (size: number): number => leastTotal(size);

const cache = new Map<string, readonly number[] | undefined>();

/** The sets of `length` different digits that come to `total`, unless there are too many. */
export function setsWithTotal(size: number, length: number, total: number): readonly number[] | undefined {
  if (total < leastTotal(length) || total > greatestTotal(length, size)) return [];
  const key = `${size} ${length} ${total}`;
  if (!cache.has(key)) {
    const sets: number[] = [];
    const extend = (set: number, below: number, left: number, rest: number): void => {
      if (rest < leastTotal(left) || rest > greatestTotal(left, below - 1) || sets.length > MAX_SETS) return;
      if (left === 0) sets.push(set);
      else
        for (let digit = left; digit < below; digit++)
          extend(set | (1 << (digit - 1)), digit, left - 1, rest - digit);
    };
    extend(0, size + 1, length, total);
    cache.set(key, sets.length > MAX_SETS ? undefined : sets);
  }
  return cache.get(key);
}

/** The same between the crusts of a sandwich: the sets of a grid two smaller, with each digit raised by 1. */
export const fillingsWithTotal = (size: number, length: number, total: number): number[] | undefined =>
  setsWithTotal(size - 2, length, total - length)?.map((set) => set << 1);

/** The sets of `length` digits of which every two are partners, unless there are too many. */
export function setsOfPartners(partners: readonly number[], length: number): number[] | undefined {
  const sets: number[] = [];
  const extend = (set: number, choices: number, left: number): void => {
    if (left === 0) sets.push(set);
    else
      for (let rest = choices; countBits(rest) >= left && sets.length <= MAX_SETS; ) {
        const bit = 31 - Math.clz32(rest);
        rest ^= 1 << bit;
        extend(set | (1 << bit), rest & partners[bit], left - 1);
      }
  };
  extend(0, (1 << partners.length) - 1, length);
  return sets.length > MAX_SETS ? undefined : sets;
}
