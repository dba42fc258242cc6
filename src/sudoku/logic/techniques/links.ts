/** Strong links on one digit: houses whose places for it fall into two ends, one of which must hold it. */

import { countBits, hasOneBit } from '../../../runtime/bits.ts';
import { BLOCK, type BoardTables, COLUMN, ROW } from '../board.ts';
import type { Position } from '../position.ts';

/** Some slots of a house. The ends of a link are listed together, so that end `i` is paired with end `i ^ 1`. */
export interface End {
  readonly house: number;
  readonly slots: number;
}

/** The scale splits a block in slightly different ways for chains of two links and of three. */
export function findLinkEnds(position: Position, digit: number, length: 2 | 3): End[] {
  const { board } = position;
  const ends: End[] = [];
  for (const house of board.scanOrder) {
    const places = position.placesOf(house, digit);
    if ((places & (places - 1)) === 0) continue;
    const isBlock = !board.isLine(house);
    if (countBits(places) === 2) {
      const inLine = slotsBeside(board, house, places, ROW) | slotsBeside(board, house, places, COLUMN);
      if (!isBlock || length === 2 || (places & ~inLine) !== 0)
        addLink(ends, house, places, places & -places);
    } else if (isBlock) splitBlock(ends, board, house, places, length);
    else splitInTwo(ends, board, house, places, BLOCK);
  }
  return ends;
}

/** Adds a link if the places lie in exactly two houses of a kind. */
function splitInTwo(ends: End[], board: BoardTables, house: number, places: number, kind: number): void {
  const first = places & slotsBeside(board, house, places, kind);
  const second = places & ~first;
  if (second === 0 || (second & ~slotsBeside(board, house, second, kind)) !== 0) return;
  addLink(ends, house, places, first);
}

/** Places on a cross of one row and one column are split into its arms. */
function splitBlock(ends: End[], board: BoardTables, house: number, places: number, length: 2 | 3): void {
  const inLine = slotsBeside(board, house, places, ROW) | slotsBeside(board, house, places, COLUMN);
  for (let crossing = inLine; crossing !== 0; crossing &= crossing - 1) {
    const inRow = slotsBeside(board, house, crossing, ROW);
    const inColumn = slotsBeside(board, house, crossing, COLUMN);
    const rowArm = places & ~inColumn;
    const columnArm = places & ~inRow;
    if ((rowArm & columnArm) !== 0 || rowArm === 0 || columnArm === 0) continue;
    if (hasOneBit(rowArm) || !hasOneBit(columnArm)) addLink(ends, house, places, rowArm);
    if (hasOneBit(columnArm)) addLink(ends, house, places, columnArm);
    return;
  }
  if (length === 3 && countBits(places) >= 4) {
    splitInTwo(ends, board, house, places, ROW);
    splitInTwo(ends, board, house, places, COLUMN);
  }
}

/** The slots of a house that share a block, a row or a column with the first of `slots`. */
function slotsBeside(board: BoardTables, house: number, slots: number, kind: number): number {
  return board.overlap(house, board.housesOf[board.firstCell(house, slots)][kind]);
}

function addLink(ends: End[], house: number, places: number, oneEnd: number): void {
  ends.push({ house, slots: oneEnd }, { house, slots: places & ~oneEnd });
}
