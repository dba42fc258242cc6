/** Wings: XY, XYZ, WXYZ and VWXYZ. */

import { countBits, hasOneBit, lowestBitIndex } from '../../../runtime/bits.ts';
import { digitBit, digitsIn, lowestDigit } from '../../model/puzzle.ts';
import { searchBit } from '../dead-ends.ts';
import { bestFirst, eliminating, type Ranked } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Candidate, Step } from '../step.ts';
import { cellSets, type TightSet } from './subsets.ts';

/** XY-Wing and XYZ-Wing: a pivot, and two bivalue pincers that it sees. */
export function findWings(position: Position, technique: 'xy-wing' | 'xyz-wing'): Step[] {
  const { board, candidates } = position;
  const bivalues = position.cellsWith(2);
  const found: Ranked[] = [];
  for (const pivot of technique === 'xy-wing' ? bivalues : position.cellsWith(3)) {
    const own = candidates[pivot];
    const pincers: number[] = [];
    for (const cell of bivalues)
      if (board.sees(pivot, cell) && countBits(candidates[cell] | own) === 3) pincers.push(cell);
    for (let at = 0; at < pincers.length; at++) {
      for (let later = at + 1; later < pincers.length; later++) {
        const first = pincers[at];
        const second = pincers[later];
        const shared = candidates[first] & candidates[second];
        if (!hasOneBit(shared) || (candidates[first] ^ candidates[second]) !== (own & ~shared)) continue;
        const digit = lowestDigit(shared);
        if (!position.anySeenByBoth(first, second, digit)) continue;
        const eliminations = position.seenByAll(
          own & shared ? [first, second, pivot] : [first, second],
          digit,
        );
        if (eliminations.length === 0) continue;
        const evidence = { kind: 'wing', pivot, pincers: [first, second], digit } as const;
        found.push({ step: eliminating(technique, eliminations, evidence), tieBreaks: [] });
      }
    }
  }
  return bestFirst(position, found);
}

/** The cells in the set, and the ratings by the most candidates in any one of them, from two up. */
const SET_WINGS = {
  'wxyz-wing': { count: 3, ratings: [55, 56, 55] },
  'vwxyz-wing': { count: 4, ratings: [63, 64, 63, 62] },
} as const;

type SetWingName = keyof typeof SET_WINGS;

/** WXYZ-Wing and VWXYZ-Wing: cells of one house with one digit too many, and a bivalue cell tied to them. */
export function findSetWings(position: Position, technique: SetWingName): Step[] {
  const { board, candidates, emptySlots, deadCells, deadHouses } = position;
  const { count } = SET_WINGS[technique];
  const bivalues = position.cellsWith(2);
  // Since the search last failed, only a house or a wing that has changed can have made a new pattern.
  const search = searchBit('setWing', count);
  const newBivalues = bivalues.filter((cell) => !deadCells.has(cell, search));
  const found: Ranked[] = [];
  for (const house of board.scanOrder) {
    const wings = deadHouses.has(house, search) ? newBivalues : bivalues;
    if (wings.length === 0) continue;
    for (const set of cellSets(position, house, emptySlots[house], count, count + 1)) {
      for (let at = 0; at < wings.length; at++) {
        const wing = wings[at];
        // A wing in the house itself would make a naked set.
        if ((candidates[wing] & ~set.options) !== 0 || board.slotBit(house, wing) !== 0) continue;
        const links = linksOf(position, house, set, wing);
        if (links === 0) continue;
        const victims = hasOneBit(links) ? candidates[wing] & ~links : set.options;
        const eliminations = eliminationsOf(position, house, set, wing, victims);
        if (eliminations.length > 0)
          found.push(rank(position, technique, { house, set, wing, links }, eliminations));
      }
    }
  }
  if (found.length === 0) for (const dead of [deadCells, deadHouses]) dead.addEverywhere(search);
  return bestFirst(position, found);
}

/** The digits of the wing whose places in the set it sees. */
function linksOf(position: Position, house: number, { members }: TightSet, wing: number): number {
  const unseen = members & ~position.board.seenFrom(house, wing);
  let links = 0;
  for (let rest = position.candidates[wing]; rest !== 0; rest &= rest - 1) {
    if ((position.placesOf(house, lowestDigit(rest)) & unseen) === 0) links |= rest & -rest;
  }
  return links;
}

/** Each of these digits is somewhere in the set or the wing. */
function eliminationsOf(
  position: Position,
  house: number,
  { members }: TightSet,
  wing: number,
  digits: number,
): Candidate[] {
  const { words, peerBits } = position.board;
  const eliminations: Candidate[] = [];
  for (let rest = digits; rest !== 0; rest &= rest - 1) {
    const digit = lowestDigit(rest);
    for (let word = 0; word < words; word++) {
      let seen = position.seenBySlots(house, position.placesOf(house, digit) & members, digit, word);
      if (position.has(wing, digit)) seen &= peerBits[wing * words + word];
      for (; seen !== 0; seen &= seen - 1)
        eliminations.push({ cell: word * 32 + lowestBitIndex(seen), digit });
    }
  }
  return eliminations;
}

function rank(
  { board, candidates }: Position,
  technique: SetWingName,
  { house, set, wing, links }: { house: number; set: TightSet; wing: number; links: number },
  eliminations: readonly Candidate[],
): Ranked {
  const link = lowestDigit(links);
  const digit = lowestDigit(candidates[wing] & ~digitBit(link));
  const doublyLinked = !hasOneBit(links);
  const cells = board.cellsIn(house, set.members);
  const counts = cells.map((cell) => countBits(candidates[cell]));
  const most = Math.max(...counts);
  const evidence = {
    kind: 'set-wing',
    cells,
    digits: digitsIn(set.options),
    wing,
    link,
    digit,
    doublyLinked,
  } as const;
  return {
    step: eliminating(technique, eliminations, evidence, SET_WINGS[technique].ratings[most - 2]),
    tieBreaks: [-eliminations.length, doublyLinked ? 0 : 1, -most, -counts.reduce((sum, n) => sum + n)],
  };
}
