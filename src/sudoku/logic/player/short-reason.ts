/** Why no filling of a rule's cells uses some candidates, where that can be said in a line or two. */

import { countBits } from '../../../runtime/bits.ts';
import { listed } from '../../../text/wording.ts';
import { maskOf } from '../../constraints/digits.ts';
import { MOST_OPEN } from '../../constraints/reasoning/definition.ts';
import {
  choiceText,
  type GridView,
  givenText,
  type Masks,
  statesOf,
  unionOf,
} from '../../constraints/reasoning/reasoning.ts';
import type { Cells } from '../../model/cells.ts';
import { digitsIn } from '../../model/masks.ts';
import type { CellRule } from './fillings.ts';

/** Few enough to list, and to pick out by trying all that the candidates allow. */
const MOST_WAYS = { listed: 6, tried: 2000 };
const MOST_DIGITS_LISTED = 24;

export const areFew = (count: number, length: number): boolean =>
  count > 0 && count <= MOST_WAYS.listed && count * length <= MOST_DIGITS_LISTED;

export interface ShortReason {
  /** The candidates that it accounts for. */
  readonly gone: Masks;
  detail(): string;
  /** If it is no more than one of these. */
  readonly failure?: DigitFailure;
}

/** Any of some digits in a cell would leave none for the other cells. */
export interface DigitFailure {
  readonly cell: number;
  readonly digits: number;
  readonly others: Cells;
}

/** `1 or 9 in r1c2 or r1c3 would leave no digits for r1c1 and r1c4`. */
export function noDigitsText(cells: Cells, digits: number, others: Cells, { name }: GridView): string {
  const places = listed(cells.map(name), 'or');
  return `${choiceText(digits)} in ${places} would leave no digits for ${listed(others.map(name))}`;
}

/** `options` are the cells' candidates or digits, and `unused` those of them that are in no filling. */
export function shortReason(
  rule: CellRule,
  options: Masks,
  unused: Masks,
  board: GridView,
): ShortReason | undefined {
  const { cells } = rule;
  const open = [...cells.keys()].filter((at) => countBits(options[at]) > 1);
  const namesOf = (places: readonly number[]): string => listed(places.map((at) => board.name(cells[at])));
  const given = (): string => givenText(statesOf(cells, options, board));
  const left = options.map((digits, at) => digits & ~unused[at]);
  const ways = fillingsOf(rule, left, board)?.map((filling) => open.map((at) => filling[at]));
  if (ways && areFew(ways.length, open.length)) {
    const texts = ways.map((way) => way.join('-'));
    return {
      gone: unused,
      detail: () => `${given()}the only digits for ${namesOf(open)} are, in order, ${listed(texts, 'or')}`,
    };
  }

  // With a candidate put in, so few cells are left that the reader sees it fail.
  if (open.length <= MOST_OPEN + 1) {
    const failures = open
      .filter((at) => unused[at] !== 0)
      .map((at) => ({
        cell: cells[at],
        digits: unused[at],
        others: open.flatMap((other) => (other === at ? [] : cells[other])),
      }));
    return {
      gone: unused,
      detail: () =>
        given() +
        failures.map(({ cell, digits, others }) => noDigitsText([cell], digits, others, board)).join('; '),
      failure: failures.length === 1 ? failures[0] : undefined,
    };
  }

  const sets = [...new Set(ways?.map((way) => `{${way.toSorted((a, b) => a - b).join(', ')}}`))];
  const inNoSet = unused.map((digits) => digits & ~unionOf(ways?.map(maskOf) ?? []));
  if (!areFew(sets.length, open.length) || !inNoSet.some(Boolean)) return undefined;
  return {
    gone: inNoSet,
    detail: () => `${given()}the only digits for ${namesOf(open)} are ${listed(sets.sort(), 'or')}`,
  };
}

/** All of them, unless there are too many to try. */
function fillingsOf({ cells, allows }: CellRule, options: Masks, board: GridView): number[][] | undefined {
  let ways: number[][] = [[]];
  for (const [at, cell] of cells.entries()) {
    const digits = digitsIn(options[at]);
    const peers = [...cells.keys()].filter((other) => other < at && board.sees(cell, cells[other]));
    ways = ways.flatMap((way) =>
      digits.filter((digit) => peers.every((peer) => way[peer] !== digit)).map((digit) => [...way, digit]),
    );
    if (ways.length > MOST_WAYS.tried) return undefined;
  }
  return ways.filter((way) => allows(way, way.length));
}
