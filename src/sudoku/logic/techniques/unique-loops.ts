/** Unique rectangles and loops: a puzzle with one solution never lets two digits be swapped round a loop. */

import { countBits, hasOneBit } from '../../../runtime/bits.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import { allDigits, digitBit, digitsIn, lowestDigit } from '../../model/puzzle.ts';
import { candidatesOf, eliminating, type WayOut } from '../deductions.ts';
import type { Position } from '../position.ts';
import { bestFirst, type Ranked } from '../ranking.ts';
import type { Step } from '../step.ts';
import { type DeadlyLoop, findDeadlyLoops } from './deadly-loops.ts';
import { cellSets, subset, suitsHiddenSet, suitsNakedSet } from './subsets.ts';
import { tightSets } from './tight-sets.ts';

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
      const extras = cells.flatMap((cell) => candidatesOf(cell, position.candidates[cell] & ~pair));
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
    return [{ escape: { type: 1 }, eliminations: candidatesOf(larger[0], pair), surcharge: 0 }];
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
