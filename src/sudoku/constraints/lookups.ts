import type { Cells } from '../model/cells.ts';
import type { Meaning } from './kind.ts';
import type { LayoutView } from './layout-view.ts';

/** The digit in the `pointer` cell says at which place of a house, counted from 1, `digit` stands. */
export interface Lookup {
  readonly pointer: number;
  readonly house: Cells;
  readonly digit: number;
}

export function lookups<Data>(lookupsOf: (constraint: Data, layout: LayoutView) => Lookup[]): Meaning<Data> {
  return {
    conditions: (constraint, layout) =>
      lookupsOf(constraint, layout).flatMap(({ pointer, house, digit }) =>
        house.map((cell, at) => ({
          cells: [pointer, cell],
          holds: ([place, held]) => place !== at + 1 || held === digit,
        })),
      ),
    treatsDigitsAlike: () => false,
    encode(constraint, model, layout) {
      for (const { pointer, house, digit } of lookupsOf(constraint, layout)) {
        // A house holds the digit only once, so the digit also tells the pointer.
        for (const [at, cell] of house.entries()) {
          model.pair(pointer, cell, (place, held) => (place === at + 1) === (held === digit));
        }
      }
    },
  };
}
