/** Cells that add up to a number, or to the digit in a circle: by their combinations if those are few, else by bounds. */

import { countBits } from '../../../runtime/bits.ts';
import { listed } from '../../../text/wording.ts';
import type { Cells } from '../../model/cells.ts';
import { allDigits, digitBit, highestDigit, lowestDigit } from '../../model/masks.ts';
import { maskOf, total } from '../digits.ts';
import {
  boundText,
  cellValueText,
  choiceText,
  type Deduction,
  digitsFrom,
  type GridView,
  givenText,
  type Masks,
  type Reasoning,
  statesOf,
} from './reasoning.ts';

export interface Sum {
  /** `the arrow from r1c1`. */
  readonly name: string;
  readonly terms: Cells;
  readonly total: number | { readonly circle: number };
}

/** As many as a player keeps in mind. */
const MOST_COMBINATIONS = 6;
const MOST_OPEN_TERMS = 4;

/** There is none if a cell counts twice. The circle comes after the terms among its cells. */
export function sumReasoning(sum: Sum, board: GridView): Reasoning | undefined {
  const cells = typeof sum.total === 'number' ? sum.terms : [...sum.terms, sum.total.circle];
  if (new Set(cells).size < cells.length) return undefined;
  const earlierPeers = cells.map((cell, at) =>
    [...cells.keys()].filter((other) => other < at && board.sees(cell, cells[other])),
  );
  const groups = cliquesOf(sum.terms, board);
  return {
    cells,
    deduce(options) {
      const fillings = fewFillings(sum, options, earlierPeers);
      return fillings
        ? byCombinations(sum, fillings, options, earlierPeers, board)
        : byBounds(sum, groups, options, board);
    },
  };
}

const totalsOf = ({ terms, total }: Sum, options: Masks): [least: number, most: number] =>
  typeof total === 'number'
    ? [total, total]
    : [lowestDigit(options[terms.length]), highestDigit(options[terms.length])];

const combinationOf = (filling: readonly number[], { terms }: Sum): string =>
  filling
    .slice(0, terms.length)
    .sort((a, b) => a - b)
    .join('+');

/** The ways to fill the cells, unless they make too many combinations. */
function fewFillings(sum: Sum, options: Masks, earlierPeers: readonly Cells[]): number[][] | undefined {
  const { length } = sum.terms;
  const openCount = options.slice(0, length).filter((digits) => countBits(digits) > 1).length;
  if (openCount > MOST_OPEN_TERMS) return undefined;
  const isPair = options.filter((digits) => countBits(digits) > 1).length <= 2;
  const [least, most] = totalsOf(sum, options);
  const fillings: number[][] = [];
  const combinations = new Set<string>();
  const digits: number[] = [];

  function fill(at: number, sumSoFar: number): boolean {
    if (at === options.length) {
      if (sumSoFar < least) return true;
      fillings.push([...digits]);
      return combinations.add(combinationOf(digits, sum)).size <= MOST_COMBINATIONS || isPair;
    }
    let free = options[at] & (at < length ? digitsFrom(1, most - sumSoFar) : digitBit(sumSoFar));
    for (const peer of earlierPeers[at]) free &= ~digitBit(digits[peer]);
    for (; free !== 0; free &= free - 1) {
      digits[at] = lowestDigit(free);
      if (!fill(at + 1, at < length ? sumSoFar + digits[at] : sumSoFar)) return false;
    }
    return true;
  }
  return fill(0, 0) ? fillings : undefined;
}

function byCombinations(
  sum: Sum,
  fillings: number[][],
  options: Masks,
  earlierPeers: readonly Cells[],
  board: GridView,
): Deduction {
  const { terms } = sum;
  const { name, size } = board;
  const keep = options.map((_, at) => fillings.reduce((all, filling) => all | digitBit(filling[at]), 0));
  return {
    keep,
    reason(gone) {
      const combinationsOf = (some: number[][] = []): string[] => [
        ...new Set(some.map((filling) => combinationOf(filling, sum))),
      ];
      const combinations = combinationsOf(fillings).sort();
      const ways = listed(combinations, 'or');
      const circle = options[terms.length];
      const used = maskOf(fillings.flatMap((filling) => filling.slice(0, terms.length)));
      const digitsOnly = options.map((own, at) =>
        at < terms.length && countBits(own) > 1 ? allDigits(size) : own,
      );
      // Say what the cells have where that rules out a combination, or keeps a digit of one from a cell.
      const namesOptions =
        gone.some((digits, at) => (at === terms.length ? digits : digits & used)) ||
        combinationsOf(fewFillings(sum, digitsOnly, earlierPeers)).length !== combinations.length;
      const given = givenText(statesOf(terms, namesOptions ? options : digitsOnly, board));
      if (typeof sum.total === 'number')
        return { rule: `${sum.name} adds up to ${sum.total}, so ${given}it is ${ways}` };
      const place = `the circle ${name(sum.total.circle)}`;
      const left = choiceText(keep[terms.length]);
      if (terms.every((_, at) => countBits(options[at]) === 1))
        return { rule: `the arrow is ${ways}, so ${place} is ${left}` };
      const ending = gone[terms.length] === 0 ? '' : `, and the circle is ${left}`;
      const premise =
        circle === allDigits(size)
          ? `${place} is at most ${size}`
          : `${place} is ${cellValueText(circle, size)}`;
      return { rule: `${premise}, so ${given}the arrow is ${ways}${ending}` };
    },
  };
}

/** The terms, by their indices, in groups of cells that all see each other. */
function cliquesOf(terms: Cells, board: GridView): number[][] {
  const groups: number[][] = [];
  for (const [at, cell] of terms.entries()) {
    const group = groups.find((members) => members.every((member) => board.sees(cell, terms[member])));
    if (group) group.push(at);
    else groups.push([at]);
  }
  return groups;
}

/** The least sum of different digits that have these floors. */
function leastSum(floors: number[]): number {
  let [previous, sum] = [Number.NEGATIVE_INFINITY, 0];
  for (const floor of floors.sort((a, b) => a - b)) {
    previous = Math.max(floor, previous + 1);
    sum += previous;
  }
  return sum;
}

function byBounds(sum: Sum, groups: readonly Cells[], options: Masks, board: GridView): Deduction {
  const { terms } = sum;
  const [least, most] = totalsOf(sum, options);
  // For each cell, what the terms besides it can make.
  const others = options.map((_, own) => {
    const bound = (floorOf: (at: number) => number): number =>
      total(groups.map((group) => leastSum(group.filter((at) => at !== own).map(floorOf))));
    return { low: bound((at) => lowestDigit(options[at])), high: -bound((at) => -highestDigit(options[at])) };
  });
  const bounds = others.map(({ low, high }, at) =>
    at < terms.length ? [least - high, most - low] : [low, high],
  );

  /** `with r1c1=4 and r1c2 at least 3, `: the bounds of these terms, apart from those that any cell has. */
  function premises(places: readonly number[], side: 'least' | 'most'): string {
    const extreme = digitBit(side === 'least' ? 1 : board.size);
    const states = places.flatMap((at) => {
      const [cell, bound] = [board.name(terms[at]), boundText(options[at], side)];
      if (countBits(options[at]) === 1) return `${cell}=${bound}`;
      return options[at] & extreme ? [] : `${cell} ${bound}`;
    });
    return givenText(states);
  }

  return {
    keep: options.map((digits, at) => digits & digitsFrom(bounds[at][0], bounds[at][1])),
    reason(gone) {
      const clauses = (['least', 'most'] as const).flatMap((side) => {
        const opposite = side === 'least' ? 'most' : 'least';
        const limits = bounds.map(([floor, ceiling]) => (side === 'least' ? floor : ceiling));
        const isCut = limits.map(
          (limit, at) => gone[at] & (side === 'least' ? digitsFrom(1, limit - 1) : ~digitsFrom(1, limit)),
        );
        const cut = [...terms.keys()].filter((at) => isCut[at]);
        const claims = [...new Set(cut.map((at) => limits[at]))].map((limit) => {
          const alike = cut.filter((at) => limits[at] === limit);
          const names = listed(alike.map((at) => board.name(terms[at])));
          const made = `the others make at ${opposite} ${others[alike[0]][side === 'least' ? 'high' : 'low']}`;
          return alike.length > 1
            ? `for each of ${names} ${made}, so it is at ${side} ${limit}`
            : `${made}, so ${names} is at ${side} ${limit}`;
        });
        const read = [...terms.keys()].filter((at) => cut.some((other) => other !== at));
        return [
          cut.length > 0 && premises(read, opposite) + claims.join('; '),
          isCut[terms.length] &&
            `${premises([...terms.keys()], side)}the circle is at ${side} ${limits[terms.length]}`,
        ];
      });
      const circle = options[terms.length];
      const target =
        typeof sum.total === 'number'
          ? sum.total
          : gone[terms.length] === 0
            ? circleText(circle, gone, bounds)
            : 'its circle';
      return { rule: `${sum.name} adds up to ${target}`, detail: clauses.filter(Boolean).join('; ') };
    },
  };
}

/** As much of the circle as the argument uses. */
function circleText(circle: number, gone: Masks, bounds: readonly Masks[]): string {
  const raisesFloor = gone.some((digits, at) => digits & digitsFrom(1, bounds[at][0] - 1));
  return raisesFloor ? choiceText(circle) : boundText(circle, 'most');
}
