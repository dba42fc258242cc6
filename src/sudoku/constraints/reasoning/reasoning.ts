/** What a line, a dot or a clue tells a player: all the candidates that it rules out, and why. */

import { countBits } from '../../../runtime/bits.ts';
import { listed } from '../../../text/wording.ts';
import type { Cells } from '../../model/cells.ts';
import { allDigits, digitsIn, highestDigit, lowestDigit } from '../../model/masks.ts';

export interface GridView {
  readonly size: number;
  /** Whether two cells cannot hold the same digit. */
  sees(cell: number, other: number): boolean;
  /** `r1c3`. */
  name(cell: number): string;
}

/** A mask of digits for each cell of a `Reasoning`, in the same order. */
export type Masks = readonly number[];

export interface Reasoning {
  /** Each once. */
  readonly cells: Cells;
  /** What it rules out does not depend on any candidates. */
  readonly isUnconditional?: boolean;
  /** `options` are the candidates of an empty cell, and the digit of a filled one. */
  deduce(options: Masks): Deduction;
}

export interface Deduction {
  readonly keep: Masks;
  /** Digits that are certain to be in one of the cells. */
  readonly mustHold?: number;
  /** Why some of the candidates that are not kept go, and why some of `mustHold` go from cells `elsewhere`. */
  reason(gone: Masks, elsewhere: number): PlainReason;
}

/** Clauses, without a capital or a full stop. A step that uses a `rule` several times states it once. */
export interface PlainReason {
  readonly rule: string;
  readonly detail?: string;
  /** It leaves the working to the reader, so it is too much for the sentence of a single. */
  readonly isSummary?: boolean;
}

/** A larger grid has too many sets of digits to go through. */
export const LARGEST_SIZE_FOR_SETS = 12;

export const unionOf = (masks: Masks): number => masks.reduce((all, digits) => all | digits, 0);

/** The digits from `least` to `most` as a mask. Either may lie outside the grid's digits. */
export const digitsFrom = (least: number, most: number): number => upTo(most) & ~upTo(least - 1);

const upTo = (most: number): number => (1 << Math.min(Math.max(most, 0), 30)) - 1;

const isRun = (mask: number, shortest: number): boolean =>
  countBits(mask) >= shortest && mask === digitsFrom(lowestDigit(mask), highestDigit(mask));

/** `4`, `2 or 8`, `3 to 7`. */
export const choiceText = (mask: number): string =>
  isRun(mask, 3) ? `${lowestDigit(mask)} to ${highestDigit(mask)}` : listed(digitsIn(mask), 'or');

/** What a cell is: the same, or `not 5` where that is shorter. */
export function cellValueText(mask: number, size: number): string {
  const [choice, denial] = [choiceText(mask), `not ${choiceText(allDigits(size) & ~mask)}`];
  return mask !== allDigits(size) && denial.length < choice.length ? denial : choice;
}

/** A cell's candidates, to follow its name in brackets: `2/5/7`, `1 to 6`, `not 5`. */
export function optionsText(mask: number, size: number, symbol: (digit: number) => string = String): string {
  if (isRun(mask, 5)) return `${symbol(lowestDigit(mask))} to ${symbol(highestDigit(mask))}`;
  const [digits, lacking] = [mask, allDigits(size) & ~mask].map((own) => digitsIn(own).map(symbol));
  return digits.length > 3 * lacking.length && size > 4 ? `not ${listed(lacking, 'or')}` : digits.join('/');
}

/** `at least 4`; but a cell that has only the 4 `is 4`. */
export function boundText(mask: number, side: 'least' | 'most'): string {
  const digit = side === 'least' ? digitsIn(mask)[0] : highestDigit(mask);
  return countBits(mask) === 1 ? `${digit}` : `at ${side} ${digit}`;
}

/** `r1c1 is 2 or 3; r1c2 is 4 to 7`: what is left for the cells that lose a digit. */
export const outcomeText = (cells: Cells, keep: Masks, gone: Masks, { size, name }: GridView): string =>
  cells
    .flatMap((cell, at) => (gone[at] ? `${name(cell)} is ${cellValueText(keep[at], size)}` : []))
    .join('; ');

/** `r1c1=4`, `r1c2 (2/5)`: the digits and candidates that an argument rests on. A cell that has them all is left out. */
export const statesOf = (cells: Cells, options: Masks, { size, name }: GridView): string[] =>
  cells.flatMap((cell, at) => {
    const digits = digitsIn(options[at]);
    if (digits.length === size) return [];
    return name(cell) + (digits.length === 1 ? `=${digits}` : ` (${optionsText(options[at], size)})`);
  });

/** `with r1c1=4 and r1c2 (2/5), `, to open a clause. */
export const givenText = (states: readonly string[]): string =>
  states.length > 0 ? `with ${listed(states)}, ` : '';

/** For marks that allow only some digits in their cells. */
export const restriction = (cells: Cells, digits: number, rule: string): Reasoning => ({
  cells: [...new Set(cells)],
  isUnconditional: true,
  deduce: (options) => ({ keep: options.map((own) => own & digits), reason: () => ({ rule }) }),
});
