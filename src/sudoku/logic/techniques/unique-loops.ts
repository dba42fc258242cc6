/** Unique rectangles and loops: a puzzle with one solution never lets two digits be swapped round a loop. */

import { countBits, hasOneBit } from '../../../runtime/bits.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import { allDigits, digitBit, digitsIn, lowestDigit } from '../../model/puzzle.ts';
import { bestFirst, candidatesIn, eliminating, type Ranked, type WayOut } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Step } from '../step.ts';
import { cellSets, subset, suitsHiddenSet, suitsNakedSet, tightSets } from './subsets.ts';

/** Cells that all hold the two digits of `pair`, two to each house that they touch, at odd and even places. */
interface DeadlyLoop {
  readonly cells: readonly number[];
  readonly pair: number;
}

/** The two cells of a loop that have extras, as slots of a house that they share. */
interface Roof {
  readonly house: number;
  readonly slots: number;
  readonly pair: number;
  readonly extras: number;
  /** The extras that both cells have. */
  readonly sharedExtras: number;
}

const RATING_BY_LENGTH: Readonly<Record<number, number>> = { 4: 45, 6: 46, 8: 47 };
const LONG_LOOP_RATING = 50;
const LARGEST_SUBSET = 4;

export function findUniqueLoops(position: Position, deadline: Deadline): Step[] {
  const found: Ranked[] = [];
  for (const loop of findDeadlyLoops(position, deadline)) {
    const { cells, pair } = loop;
    for (const way of waysOut(position, loop)) {
      if (way.eliminations.length === 0) continue;
      const [low, high] = digitsIn(pair);
      const extras = cells.flatMap((cell) => candidatesIn(cell, position.candidates[cell] & ~pair));
      const step = eliminating(
        cells.length === 4 ? 'unique-rectangle' : 'unique-loop',
        way.eliminations,
        { kind: 'unique-loop', cells, digits: [low, high], extras, escape: way.escape },
        (RATING_BY_LENGTH[cells.length] ?? LONG_LOOP_RATING) + way.surcharge,
      );
      found.push({ step, tieBreaks: [way.escape.type] });
    }
  }
  return bestFirst(position, found);
}

export function waysOut(position: Position, { cells, pair }: DeadlyLoop): WayOut[] {
  const { board, candidates } = position;
  const larger = cells.filter((cell) => candidates[cell] !== pair);
  if (larger.length === 1)
    return [{ escape: { type: 1 }, eliminations: candidatesIn(larger[0], pair), surcharge: 0 }];
  const extras = larger.reduce((all, cell) => all | candidates[cell], 0) & ~pair;
  const ways: WayOut[] = [];
  if (hasOneBit(extras))
    ways.push({
      escape: { type: 2 },
      eliminations: position.seenByAll(larger, lowestDigit(extras)),
      surcharge: 0,
    });
  if (larger.length !== 2) return ways;
  const [one, other] = larger;
  for (const house of board.housesHolding(larger)) {
    const slots = board.slotBit(house, one) | board.slotBit(house, other);
    const roof = { house, slots, pair, extras, sharedExtras: candidates[one] & candidates[other] & ~pair };
    for (let count = 2; count <= LARGEST_SUBSET && countBits(extras) > 1; count++) {
      if (suitsNakedSet(position, house, count)) ways.push(...nakedWays(position, roof, count));
      if (suitsHiddenSet(position, house, count)) ways.push(...hiddenWays(position, roof, count));
    }
    ways.push(...lockedWays(position, roof));
  }
  return ways;
}

/** Type 3: the roof is as good as one cell that holds the extras, in a naked set. */
function nakedWays(
  position: Position,
  { house, slots, extras, sharedExtras }: Roof,
  count: number,
): WayOut[] {
  const others = position.emptySlots[house] & ~slots;
  const ways: WayOut[] = [];
  // The other cells may lack a digit of the set, if both cells of the roof have it.
  for (let span = 2; span <= count; span++) {
    for (const { members, options } of cellSets(position, house, others, count - 1, span)) {
      const digits = options | sharedExtras;
      if (countBits(digits) !== count || (extras & ~digits) !== 0) continue;
      ways.push({
        escape: { type: 3, subset: subset('naked-set', position.board, house, members, digits) },
        eliminations: position.candidatesIn(house, others & ~members, digits),
        surcharge: count - 1,
      });
    }
  }
  return ways;
}

/** Type 3: the roof has room for only one digit of the pair, and so is one cell of a hidden set. */
function hiddenWays(position: Position, { house, slots, pair, extras }: Roof, count: number): WayOut[] {
  const { board } = position;
  tightSets.begin(count, count + 1);
  for (const digit of digitsIn(allDigits(board.size) & ~extras)) {
    tightSets.offer(digit - 1, position.placesOf(house, digit));
  }
  return tightSets
    .finish()
    .filter(({ members }) => (members & pair) === pair)
    .map(({ members, options }) => ({
      escape: { type: 3, subset: subset('hidden-set', board, house, options & ~slots, members) },
      eliminations: position.candidatesIn(house, options & ~slots, ~members),
      surcharge: count - 2,
    }));
}

/** Type 4: one digit of the pair must be in the roof, so the other cannot be. */
function lockedWays(position: Position, { house, slots, pair }: Roof): WayOut[] {
  return digitsIn(pair)
    .filter((digit) => position.placesOf(house, digit) === slots)
    .map((digit) => ({
      escape: { type: 4, house: position.board.houses[house], digit },
      eliminations: position.candidatesIn(house, slots, pair & ~digitBit(digit)),
      surcharge: 0,
    }));
}

const BOTH_PARITIES = 3;

/** The loops in which at most two cells have further candidates, or all further candidates are one digit. */
function findDeadlyLoops(position: Position, deadline: Deadline): DeadlyLoop[] {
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
    // Each loop is found in both directions, so only one of them is kept.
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
