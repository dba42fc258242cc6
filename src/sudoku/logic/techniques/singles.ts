/** Singles are most of every solve, so their finders stop at the first that they meet. */

import { hasOneBit } from '../../../runtime/bits.ts';
import { lowestDigit } from '../../model/puzzle.ts';
import { TECHNIQUES } from '../catalogue.ts';
import { searchBit } from '../dead-ends.ts';
import { placing } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Step } from '../step.ts';

const HIDDEN_SINGLE = searchBit('hiddenSingle');

export function findFullHouse({ board, candidates, emptySlots }: Position): Step | undefined {
  for (const house of board.scanOrder) {
    if (!hasOneBit(emptySlots[house])) continue;
    const cell = board.firstCell(house, emptySlots[house]);
    if (candidates[cell] === 0) continue;
    const placement = { cell, digit: lowestDigit(candidates[cell]) };
    return placing('full-house', placement, { kind: 'full-house', house: board.houses[house] });
  }
  return undefined;
}

export function findHiddenSingle({ board, deadHouses, places }: Position): Step | undefined {
  const { size } = board;
  for (const house of board.scanOrder) {
    if (deadHouses.has(house, HIDDEN_SINGLE)) continue;
    for (let digit = 1; digit <= size; digit++) {
      const slots = places[house * size + digit - 1];
      if (!hasOneBit(slots)) continue;
      const { lowest: inBlock, highest: inLine } = TECHNIQUES['hidden-single'];
      const placement = { cell: board.firstCell(house, slots), digit };
      const evidence = { kind: 'hidden-single', house: board.houses[house] } as const;
      return placing('hidden-single', placement, evidence, board.isLine(house) ? inLine : inBlock);
    }
    deadHouses.add(house, HIDDEN_SINGLE);
  }
  return undefined;
}

export function findNakedSingle({ candidates }: Position): Step[] {
  for (let cell = 0; cell < candidates.length; cell++) {
    if (!hasOneBit(candidates[cell])) continue;
    return [
      placing('naked-single', { cell, digit: lowestDigit(candidates[cell]) }, { kind: 'naked-single' }),
    ];
  }
  return [];
}

/**
 * Places singles rated up to `ceiling`, until there are no more, without making steps of them. They come in another
 * order than the scale's, but no placement spoils an easy step, so the next harder step finds the same position.
 */
export function sweepSingles(position: Position, ceiling: number): void {
  const { lowest: inBlock, highest: inLine } = TECHNIQUES['hidden-single'];
  if (ceiling < inBlock) return;
  const houses = ceiling < inLine ? position.board.blocks : position.board.scanOrder;
  for (let before = -1; before !== position.revision && !position.solved; ) {
    before = position.revision;
    if (ceiling >= TECHNIQUES['naked-single'].lowest) placeNakedSingles(position);
    for (let at = 0; at < houses.length; at++) placeHiddenSingles(position, houses[at]);
  }
}

function placeNakedSingles(position: Position): void {
  const { candidates } = position;
  for (let cell = 0; cell < candidates.length; cell++) {
    if (hasOneBit(candidates[cell])) position.place(cell, lowestDigit(candidates[cell]));
  }
}

function placeHiddenSingles(position: Position, house: number): void {
  const { board, deadHouses } = position;
  if (deadHouses.has(house, HIDDEN_SINGLE)) return;
  // A placement in the house takes the mark off again.
  deadHouses.add(house, HIDDEN_SINGLE);
  for (let digit = 1; digit <= board.size; digit++) {
    const slots = position.placesOf(house, digit);
    if (hasOneBit(slots)) position.place(board.firstCell(house, slots), digit);
  }
}
