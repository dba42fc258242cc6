import { constraintsOf, distinctSetsOf, kindOf } from '../../constraints/index.ts';
import { isRuleName } from '../../constraints/rules.ts';
import type { Position } from '../../logic/position.ts';
import type { Layout } from '../../model/layout.ts';
import { Names } from '../../model/names.ts';
import { digitsIn, type Puzzle } from '../../model/puzzle.ts';

/** Names for a position part of the way through a puzzle, which also knows what each cell may still hold. */
export class Scene extends Names {
  constructor(
    puzzle: Puzzle,
    readonly position: Position,
  ) {
    super(puzzle);
  }

  options(cell: number): number[] {
    return digitsIn(this.position.candidates[cell]);
  }

  /** `r1c3 (2/5/7)`. */
  readonly withOptions = (cell: number): string =>
    `${this.cell(cell)} (${this.options(cell).map(this.digit).join('/')})`;
}

/** What keeps two cells that share no house from holding the same digit: `the anti-king rule`, or `its cage`. */
export function separator(layout: Layout, cell: number, other: number): string {
  const reason = constraintsOf(layout).findLast((constraint) =>
    distinctSetsOf(constraint, layout).some((cells) => cells.includes(cell) && cells.includes(other)),
  );
  if (!reason) return 'a house';
  return isRuleName(reason.type) ? `the ${reason.type} rule` : `its ${kindOf(reason).name}`;
}

/** `both`, or `all` of more than two. */
export const bothOrAll = (items: readonly unknown[]): string => (items.length === 2 ? 'both' : 'all');

const NUMBER_WORDS = 'no one two three four five six seven eight nine'.split(' ');

/** Amounts are spelled out, so that they are not taken for digits. */
export const amount = (count: number): string => NUMBER_WORDS[count] ?? String(count);
