import { range } from '../../../runtime/range.ts';
import { type Cells, rectangle } from '../../model/cells.ts';
import { maskWhere } from '../digits.ts';
import type { Meaning, NoFields } from '../kind.ts';

const squares = (size: number): Cells[] =>
  range(size - 1).flatMap((top) => range(size - 1).map((left) => rectangle(size, [top, left], [2, 2])));

/** The digits fall into the classes 0, 1 and 2, and every 2x2 square holds all three. */
export function classesInEverySquare(classOf: (digit: number, size: number) => number): Meaning<NoFields> {
  return {
    conditions(_, { size }) {
      const holds = (digits: readonly number[]): boolean =>
        digits.reduce((classes, digit) => classes | (1 << classOf(digit, size)), 0) === 0b111;
      return squares(size).map((cells) => ({ cells, holds }));
    },
    treatsDigitsAlike: () => false,
    encode(_, model) {
      const { size } = model;
      const classes = range(3).map((wanted) => maskWhere(size, (digit) => classOf(digit, size) === wanted));
      for (const cells of squares(size)) {
        for (const digits of classes) model.clause(cells.map((cell) => ({ cell, digits })));
      }
    },
  };
}
