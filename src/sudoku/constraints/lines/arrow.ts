import type { Cells } from '../../model/cells.ts';
import { maskWhere, total } from '../digits.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { equalCellsReasoning } from '../reasoning/equal-cells.ts';
import { sumReasoning } from '../reasoning/sums.ts';

export interface Arrow {
  /** One cell, or the decimal places of a pill from the highest down. */
  readonly bulb: Cells;
  readonly cells: Cells;
}

const isDecimal = (digit: number): boolean => digit <= 9;

export const arrow: ConstraintKind<Arrow> = {
  name: 'arrow',
  fields: { bulb: { form: 'cells', least: 1, most: 4 }, cells: { form: 'cells', least: 1, mayRepeat: true } },
  objection: ({ bulb, cells }) =>
    bulb.includes(cells[0]) ? '"cells" starts in the bulb; list only the cells that are added up' : undefined,

  conditions: ({ bulb, cells }) => [
    {
      cells: [...bulb, ...cells],
      holds(digits) {
        const places = digits.slice(0, bulb.length);
        const number = places.reduce((higher, digit) => 10 * higher + digit);
        return places.slice(1).every(isDecimal) && number === total(digits.slice(bulb.length));
      },
    },
  ],
  treatsDigitsAlike: () => false,

  encode({ bulb, cells }, model) {
    for (const cell of bulb.slice(1)) model.restrict(cell, maskWhere(model.size, isDecimal));
    const placeValues = bulb.map((_, at) => -(10 ** (bulb.length - 1 - at)));
    model.sum([...bulb, ...cells], 0, [...placeValues, ...cells.map(() => 1)]);
  },

  proposal: { shape: 'line', lengths: [3, 4], on: ([bulb, ...cells]) => [{ bulb: [bulb], cells }] },
};

export const arrowForPlayers: KindForPlayers<Arrow> = {
  marks({ bulb, cells }, { size }) {
    const distance = (cell: number): number =>
      Math.hypot(Math.floor(cell / size) - Math.floor(cells[0] / size), (cell % size) - (cells[0] % size));
    const [nearest] = bulb.toSorted((a, b) => distance(a) - distance(b));
    return [
      { shape: 'arrow', cells: [nearest, ...cells] },
      { shape: bulb.length > 1 ? 'pill' : 'circle', cells: bulb },
    ];
  },
  sentence: ({ bulb }) =>
    `the digits along it add up to the ${bulb.length > 1 ? 'number in its pill' : 'digit in its circle'}`,

  reasoning({ bulb: [circle, ...others], cells }, board) {
    if (others.length > 0) return undefined;
    if (cells.length === 1)
      return equalCellsReasoning([[circle, ...cells]], 'an arrow of one cell repeats its circle', board);
    return sumReasoning(
      { name: `the arrow from ${board.name(circle)}`, terms: cells, total: { circle } },
      board,
    );
  },
};
