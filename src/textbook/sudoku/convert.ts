/** Between the textbook's strings and the bit masks that the rest of the project uses. */

import { type Candidates, digitBit, type Grid, marksText } from '../../sudoku/model/puzzle.ts';
import { gridValues, type TextbookBoard, type Values } from './board.ts';

export function valuesFrom(candidates: Candidates, board: TextbookBoard): Values {
  const entries = Array.from(candidates, (mask) => marksText(mask, board.digits));
  return gridValues(entries, board);
}

export function candidatesFrom(values: Values, board: TextbookBoard): Candidates {
  const add = (mask: number, digit: string): number => mask | digitBit(board.digits.indexOf(digit) + 1);
  return Uint32Array.from(board.cells, (cell) => [...values[cell]].reduce(add, 0));
}

export function gridFrom(solved: Values, board: TextbookBoard): Grid {
  return Uint8Array.from(board.cells, (cell) => board.digits.indexOf(solved[cell]) + 1);
}
