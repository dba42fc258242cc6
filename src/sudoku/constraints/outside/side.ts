/** What the clues beside a row or column have in common. */

import { type Cells, type Offset, ray } from '../../model/cells.ts';
import { DIGIT, type Fields } from '../fields.ts';
import type { Mark } from '../marks.ts';

export interface OnSide {
  readonly side: 'top' | 'bottom' | 'left' | 'right';
  /** The number of the column or row, from 1. */
  readonly index: number;
}

export const SIDE_FIELDS: Fields<OnSide> = {
  side: { form: 'choice', choices: ['top', 'bottom', 'left', 'right'] },
  index: DIGIT,
};

const INWARDS: Readonly<Record<OnSide['side'], Offset>> = {
  top: [1, 0],
  bottom: [-1, 0],
  left: [0, 1],
  right: [0, -1],
};

/** The row or column, from the clue inwards. */
export function cellsFrom({ side, index }: OnSide, size: number): Cells {
  const [down, across] = INWARDS[side];
  const start = (step: number): number => (step === 0 ? index - 1 : step > 0 ? 0 : size - 1);
  return ray(size, start(down) * size + start(across), INWARDS[side]);
}

/** The place to the left of a whole row, or above a whole column. */
export const sideOf = ({ 0: first, 1: second, length: size }: Cells): OnSide =>
  second === first + 1 ? { side: 'left', index: first / size + 1 } : { side: 'top', index: first + 1 };

export const sideMarks = (clue: OnSide, size: number, value: number, key: string): Mark[] => [
  { shape: 'outside', cells: cellsFrom(clue, size), step: INWARDS[clue.side], text: `${value}`, key },
];
