import { countBits, hasOneBit } from '../../../runtime/bits.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import { lowestDigit } from '../../model/puzzle.ts';
import type { Position } from '../position.ts';

/** Cells that all hold the two digits of `pair`, two to each house that they touch, at odd and even places. */
export interface DeadlyLoop {
  readonly cells: readonly number[];
  readonly pair: number;
}

const BOTH_PARITIES = 3;

/** The loops in which at most two cells have further candidates, or all further candidates are one digit. */
export function findDeadlyLoops(position: Position, deadline: Deadline): DeadlyLoop[] {
  const { board, candidates } = position;
  const loops: DeadlyLoop[] = [];
  const path: number[] = [];
  /** For each house, bit 0 if the path has a cell there at an even place, and bit 1 at an odd one. */
  const parities = new Uint8Array(board.houses.length);
  let halfFilled = 0;
  let pair = 0;
  let visits = 0;

  function toggle(cell: number, parity: number): void {
    for (const house of board.housesOf[cell]) {
      parities[house] ^= parity;
      halfFilled += parities[house] === 0 || parities[house] === BOTH_PARITIES ? -1 : 1;
    }
  }

  function visit(cell: number, extraCells: number, extras: number): void {
    const parity = 1 << (path.length & 1);
    const houses = board.housesOf[cell];
    for (let at = 0; at < houses.length; at++) if (parities[houses[at]] & parity) return;
    if (++visits % 4096 === 0) deadline.check();
    path.push(cell);
    toggle(cell, parity);
    if (halfFilled > 0) goOnFrom(cell, extraCells, extras);
    // A loop is met in both directions, and taken in one.
    else if (cell > path[1] && board.sees(cell, path[0])) loops.push({ cells: path.slice(), pair });
    toggle(cell, parity);
    path.pop();
  }

  function goOnFrom(cell: number, extraCells: number, extras: number): void {
    const low = lowestDigit(pair);
    const high = lowestDigit(pair & (pair - 1));
    for (const house of board.housesOf[cell]) {
      if (parities[house] === BOTH_PARITIES) continue;
      const holders = position.placesOf(house, low) & position.placesOf(house, high);
      for (let rest = holders & ~board.slotBit(house, cell); rest !== 0; rest &= rest - 1) {
        const next = board.firstCell(house, rest);
        const own = candidates[next] & ~pair;
        // A loop is sought only from the first of its bivalue cells.
        if (own === 0 && next > path[0]) visit(next, extraCells, extras);
        if (own !== 0 && (extraCells < 2 || hasOneBit(extras | own)))
          visit(next, extraCells + 1, extras | own);
      }
    }
  }

  for (let start = 0; start < candidates.length; start++) {
    pair = candidates[start];
    if (countBits(pair) === 2) visit(start, 0, 0);
  }
  return loops;
}
