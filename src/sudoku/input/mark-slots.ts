/** Pencil marks on one line, `1..4..7...23......`: each cell has a slot for every digit, blank if it is ruled out. */

import { Fault } from '../../runtime/errors.ts';
import { range } from '../../runtime/range.ts';
import { MAX_SIZE, MIN_SIZE } from '../model/layout.ts';
import { type ParsedCells, readPencilMarks } from './cells.ts';
import type { PuzzleSettings } from './settings.ts';
import { BLANKS, countBlanks, symbolsOf } from './symbols.ts';

export function sizeOfCube(count: number): number | undefined {
  const size = Math.round(Math.cbrt(count));
  return size ** 3 === count && size >= MIN_SIZE && size <= MAX_SIZE ? size : undefined;
}

/** Returns `undefined` if the text is not meant this way. */
export function readMarkSlots(text: string, settings: PuzzleSettings): ParsedCells | Fault | undefined {
  const size = sizeOfCube(text.length);
  const symbols = size && symbolsOf(text, size, settings.alphabet);
  if (!size || typeof symbols !== 'string') return undefined;
  const slots = [...text].map((mark, at) => (mark === symbols[at % size] ? mark : ''));
  const misplaced = slots.findIndex((mark, at) => mark === '' && !BLANKS.includes(text[at]));
  // 64 characters are also an 8x8 puzzle, and other cubes may be mere damage.
  if (misplaced >= 0 && size !== 9) return undefined;
  if (misplaced >= 0) {
    const digit = symbols[misplaced % size];
    return new Fault(
      `729 characters are pencil marks, so character ${misplaced + 1} must be ${digit} or a blank`,
    );
  }
  // A sparse 8x8 puzzle may have each clue in its slot, but it has too few to mark every cell.
  if (size !== 9 && countBlanks(text) > text.length - size * size + size) return undefined;
  const cells = range(size * size).map((cell) => slots.slice(cell * size, (cell + 1) * size).join(''));
  return readPencilMarks(cells, symbols);
}
