/** Sums of only some cells of a line, for grids on which an automaton's running total would have too many states. */

import type { Cells } from '../../model/cells.ts';
import { hasVariables, type Model, type ModelWithVariables } from '../model.ts';

const LARGEST_WITH_AUTOMATA = 16;

export const prefersSelectedSums = (model: Model): model is ModelWithVariables =>
  hasVariables(model) && model.size > LARGEST_WITH_AUTOMATA;

/** The cells that count come to `sum`. Whether one counts depends on the variable at its place in `selectors`. */
export function sumSelected(
  model: ModelWithVariables,
  cells: Cells,
  selectors: readonly number[],
  counts: (selector: number, at: number) => boolean,
  sum: number,
): void {
  // No variable takes 0, so each term is 1 too high.
  const terms = cells.map((cell, at) =>
    model.derive([selectors[at], cell], (selector, digit) => (counts(selector, at) ? digit + 1 : 1)),
  );
  model.sum(terms, sum + cells.length);
}

/** Where a cell lies in a sandwich. The second crust counts as after it. */
const BEFORE = 1;
const FIRST_CRUST = 2;
const FILLING = 3;
const AFTER = 4;

/** What a cell's digit is. */
const OTHER = 1;
const CRUST = 2;

/** The cells between two crusts come to `sum`. `isCrust` is given a cell's digit, and the values of `others`. */
export function sumBetween(
  model: ModelWithVariables,
  cells: Cells,
  others: readonly number[],
  isCrust: (...values: number[]) => boolean,
  sum: number,
): void {
  let place = model.derive([cells[0]], () => BEFORE);
  const places = cells.map((cell) => {
    const crust = model.derive([cell, ...others], (...values) => (isCrust(...values) ? CRUST : OTHER));
    place = model.derive([place, crust], (last, kind) => {
      if (last === BEFORE) return kind === CRUST ? FIRST_CRUST : BEFORE;
      return kind === CRUST || last === AFTER ? AFTER : FILLING;
    });
    return place;
  });
  model.restrict(place, 1 << (AFTER - 1));
  sumSelected(model, cells, places, (selector) => selector === FILLING, sum);
}
