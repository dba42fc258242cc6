/** Pointing and claiming: a digit's places in one house all lie in a second, so it leaves the rest of that. */

import { hasOneBit } from '../../../runtime/bits.ts';
import { digitBit } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';
import { searchBit } from '../dead-ends.ts';
import { eliminating, placing } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Intersection, Step } from '../step.ts';

interface Lock {
  readonly base: number;
  readonly cover: number;
  readonly digit: number;
}

const INTERSECTION = searchBit('intersection');

export function findIntersections(position: Position): Step[] {
  const { board } = position;
  return findLocks(position).map((lock) => {
    const { base, cover, digit } = lock;
    const eliminations = position.candidatesIn(
      cover,
      ~board.overlap(cover, base) & position.emptySlots[cover],
      digitBit(digit),
    );
    return eliminating(board.isLine(base) ? 'claiming' : 'pointing', eliminations, describe(position, lock));
  });
}

/** An intersection that leaves a hidden single in another house of its base's kind. */
export function findDirectIntersection(position: Position): Step[] {
  const { board } = position;
  for (const lock of findLocks(position)) {
    const { base, cover, digit } = lock;
    const isPointing = !board.isLine(base);
    for (const house of isPointing ? board.blocks : base < board.size ? board.rows : board.columns) {
      const struck = board.overlap(house, cover) & ~board.overlap(house, base);
      const left = position.placesOf(house, digit) & ~struck;
      if (!hasOneBit(left)) continue;
      const direct = {
        house: board.houses[house],
        ruledOut: position.candidatesIn(house, struck, digitBit(digit)),
      };
      const technique = isPointing ? 'direct-pointing' : 'direct-claiming';
      return [
        placing(
          technique,
          { cell: board.firstCell(house, left), digit },
          { ...describe(position, lock), direct },
        ),
      ];
    }
  }
  return [];
}

/** The intersections that remove something: by the kinds of their houses, then by digit, then by house. */
function findLocks(position: Position): Lock[] {
  const { board, deadDigits } = position;
  const locks: Lock[] = [];
  for (let digit = 1; digit <= board.size; digit++) {
    if (deadDigits.has(digit, INTERSECTION)) continue;
    const before = locks.length;
    for (let base = 0; base < board.houses.length; base++) {
      const places = position.placesOf(base, digit);
      if ((places & (places - 1)) !== 0) collectLocks(position, base, digit, places, locks);
    }
    if (locks.length === before) deadDigits.add(digit, INTERSECTION);
  }
  const rank = ({ base, cover }: Lock): number => 3 * scanRank(board, base) + scanRank(board, cover);
  return locks.length > 1 ? locks.sort((a, b) => rank(a) - rank(b)) : locks;
}

/** Blocks come first, then columns, then rows. */
const scanRank = ({ size }: BoardTables, house: number): number =>
  house >= 2 * size ? 0 : house >= size ? 1 : 2;

function collectLocks(position: Position, base: number, digit: number, places: number, locks: Lock[]): void {
  const { board } = position;
  const covers = board.housesOf[board.firstCell(base, places)];
  for (let at = 0; at < covers.length; at++) {
    const cover = covers[at];
    if (cover === base || (places & ~board.overlap(base, cover)) !== 0) continue;
    if ((position.placesOf(cover, digit) & ~board.overlap(cover, base)) !== 0)
      locks.push({ base, cover, digit });
  }
}

function describe(position: Position, { base, cover, digit }: Lock): Intersection {
  const { board } = position;
  const cells = board.cellsIn(base, position.placesOf(base, digit));
  return { kind: 'intersection', digit, base: board.houses[base], cover: board.houses[cover], cells };
}
