/** The bivalue universal grave: a grid of nothing but pairs has no solution or two, so some extra is true. */

import { countBits, hasOneBit } from '../../../runtime/bits.ts';
import { digitBit, digitsIn, lowestDigit } from '../../model/puzzle.ts';
import { TECHNIQUES } from '../catalogue.ts';
import { candidatesIn, eliminating, type WayOut } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Candidate, Step } from '../step.ts';
import { cellSets, subset } from './subsets.ts';

/** The digits to set aside, by cell. */
type ExtraDigits = Map<number, number>;

const LARGEST_SUBSET = 6;

export function findBug(position: Position): Step[] {
  const extras = findExtras(position);
  if (!extras || !leavesGrave(position, extras)) return [];
  const listed = [...extras]
    .sort(([a], [b]) => a - b)
    .flatMap(([cell, digits]) => candidatesIn(cell, digits));
  return waysOutOfBug(position, extras)
    .filter(({ eliminations }) => eliminations.length > 0)
    .map((way) =>
      eliminating(
        'bug',
        way.eliminations,
        { kind: 'bug', extras: listed, escape: way.escape },
        TECHNIQUES.bug.lowest + way.surcharge,
      ),
    );
}

function waysOutOfBug(position: Position, extras: ExtraDigits): WayOut[] {
  const { board, candidates } = position;
  const cells = [...extras.keys()];
  const digits = [...extras.values()].reduce((all, own) => all | own);
  const allBut = (kept: number): Candidate[] =>
    [...extras].flatMap(([cell, own]) => candidatesIn(cell, candidates[cell] & ~own & ~kept));
  if (cells.length === 1) return [{ escape: { type: 1 }, eliminations: allBut(0), surcharge: 0 }];

  const ways: WayOut[] = [];
  if (hasOneBit(digits)) {
    ways.push({
      escape: { type: 2 },
      eliminations: position.seenByAll(cells, lowestDigit(digits)),
      surcharge: 1,
    });
  }
  const houses = board.housesHolding(cells);
  const shared = cells.reduce((common, cell) => common & candidates[cell], ~digits);
  if (cells.length === 2 && houses.length > 0 && hasOneBit(shared)) {
    const house = board.houses[houses[0]];
    ways.push({
      escape: { type: 4, house, digit: lowestDigit(shared) },
      eliminations: allBut(shared),
      surcharge: 1,
    });
  }
  for (let count = 2; count <= LARGEST_SUBSET && !hasOneBit(digits); count++) {
    for (const house of houses) ways.push(...nakedWays(position, house, cells, digits, count));
  }
  return ways;
}

/** Type 3: the cells with extras are as good as one cell that holds them all, in a naked set. */
function nakedWays(
  position: Position,
  house: number,
  cells: readonly number[],
  digits: number,
  count: number,
): WayOut[] {
  const { board, emptySlots } = position;
  const others = cells.reduce((slots, cell) => slots & ~board.slotBit(house, cell), emptySlots[house]);
  return cellSets(position, house, others, count - 1, count)
    .filter(({ options }) => (digits & ~options) === 0)
    .map(({ members, options }) => ({
      escape: { type: 3, subset: subset('naked-set', board, house, members, options) },
      eliminations: position.candidatesIn(house, others & ~members, options),
      surcharge: count,
    }));
}

/** Where a digit has other than two places in a house, the fault must lie in a cell of three or more. */
function findExtras(position: Position): ExtraDigits | undefined {
  const { board } = position;
  const larger = position.cellsWith(3, board.size);
  const largerSlots: number[] = new Array(board.houses.length).fill(0);
  for (const cell of larger)
    for (const house of board.housesOf[cell]) largerSlots[house] |= board.slotBit(house, cell);
  const extras: ExtraDigits = new Map();
  let faulty = 0;
  for (const house of board.scanOrder) {
    for (let digit = 1; digit <= board.size; digit++) {
      const places = position.placesOf(house, digit);
      if (places === 0 || countBits(places) === 2) continue;
      const suspects = places & largerSlots[house];
      if (suspects === 0 || countBits(places & ~suspects) > 2) return undefined;
      faulty |= digitBit(digit);
      if (!hasOneBit(suspects)) continue;
      const cell = board.firstCell(house, suspects);
      extras.set(cell, (extras.get(cell) ?? 0) | digitBit(digit));
    }
  }
  if (hasOneBit(faulty)) for (const cell of larger) extras.set(cell, faulty & position.candidates[cell]);
  return extras.size > 0 ? extras : undefined;
}

function leavesGrave(position: Position, extras: ExtraDigits): boolean {
  const { candidates } = position;
  const isPairOrNothing = (bits: number): boolean => bits === 0 || countBits(bits) === 2;
  if (!candidates.every((own, cell) => isPairOrNothing(own & ~(extras.get(cell) ?? 0)))) return false;
  const grave = position.copy();
  for (const [cell, digits] of extras) for (const digit of digitsIn(digits)) grave.eliminate(cell, digit);
  const isEmptied = [...extras.keys()].some((cell) => grave.candidates[cell] === 0);
  return !isEmptied && grave.places.every(isPairOrNothing);
}
