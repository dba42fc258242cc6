/**
 * Naked and hidden sets: in one house, `n` cells and `n` digits that belong to each other. Fish, wings and unique
 * loops use the same search.
 */

import { countBits, hasOneBit, lowestBitIndex } from '../../../runtime/bits.ts';
import { MAX_SIZE } from '../../model/layout.ts';
import { digitBit, digitsIn } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';
import { searchBit } from '../dead-ends.ts';
import { eliminating, placing } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Step, Subset } from '../step.ts';

const NAKED = { 2: 'naked-pair', 3: 'naked-triple', 4: 'naked-quad' } as const;
const HIDDEN = { 2: 'hidden-pair', 3: 'hidden-triple', 4: 'hidden-quad' } as const;
const DIRECT = { 2: 'direct-hidden-pair', 3: 'direct-hidden-triple' } as const;

/** The rest of a house is a set of the other kind, and the scale takes whichever of the two is smaller. */
export const suitsNakedSet = (position: Position, house: number, count: number): boolean =>
  countBits(position.emptySlots[house]) >= 2 * count;

export const suitsHiddenSet = (position: Position, house: number, count: number): boolean =>
  countBits(position.emptySlots[house]) > 2 * count;

export function findNakedSets(position: Position, count: keyof typeof NAKED): Step[] {
  return searchHouses(position, searchBit('nakedSet', count), count, collectNakedSets);
}

export function findHiddenSets(position: Position, count: keyof typeof HIDDEN): Step[] {
  return searchHouses(position, searchBit('hiddenSet', count), count, collectHiddenSets);
}

/** Hidden sets that leave another digit one place in their house. */
export function findDirectHiddenSets(position: Position, count: keyof typeof DIRECT): Step[] {
  return searchHouses(position, searchBit('directSet', count), count, collectDirectSets);
}

function searchHouses<Count>(
  position: Position,
  search: number,
  count: Count,
  collect: (position: Position, house: number, count: Count, steps: Step[]) => void,
): Step[] {
  const steps: Step[] = [];
  for (const house of position.board.scanOrder) {
    if (position.deadHouses.has(house, search)) continue;
    const before = steps.length;
    collect(position, house, count, steps);
    if (steps.length === before) position.deadHouses.add(house, search);
  }
  return steps;
}

function collectNakedSets(position: Position, house: number, count: keyof typeof NAKED, steps: Step[]): void {
  if (!suitsNakedSet(position, house, count)) return;
  const empty = position.emptySlots[house];
  for (const { members, options } of cellSets(position, house, empty, count, count)) {
    const eliminations = position.candidatesIn(house, empty & ~members, options);
    if (eliminations.length === 0) continue;
    steps.push(
      eliminating(NAKED[count], eliminations, subset('naked-set', position.board, house, members, options)),
    );
  }
}

function collectHiddenSets(
  position: Position,
  house: number,
  count: keyof typeof HIDDEN,
  steps: Step[],
): void {
  if (!suitsHiddenSet(position, house, count)) return;
  for (const { members, options } of digitSets(position, house, count)) {
    const eliminations = position.candidatesIn(house, options, ~members);
    if (eliminations.length === 0) continue;
    steps.push(
      eliminating(HIDDEN[count], eliminations, subset('hidden-set', position.board, house, options, members)),
    );
  }
}

function collectDirectSets(
  position: Position,
  house: number,
  count: keyof typeof DIRECT,
  steps: Step[],
): void {
  const { board } = position;
  if (countBits(position.emptySlots[house]) <= count) return;
  for (const { members, options } of digitSets(position, house, count)) {
    for (let digit = 1; digit <= board.size; digit++) {
      const left = position.placesOf(house, digit) & ~options;
      if (!hasOneBit(left)) continue;
      const direct = {
        house: board.houses[house],
        ruledOut: position.candidatesIn(house, options, digitBit(digit)),
      };
      const evidence = { ...subset('hidden-set', board, house, options, members), direct };
      steps.push(placing(DIRECT[count], { cell: board.firstCell(house, left), digit }, evidence));
    }
  }
}

/** Among some slots of a house, the sets of `count` cells that hold `span` digits between them. */
export function cellSets(
  { board, candidates }: Position,
  house: number,
  slots: number,
  count: number,
  span: number,
): readonly TightSet[] {
  tightSets.begin(count, span);
  for (let rest = slots; rest !== 0; rest &= rest - 1) {
    tightSets.offer(lowestBitIndex(rest), candidates[board.firstCell(house, rest)]);
  }
  return tightSets.finish();
}

function digitSets(position: Position, house: number, count: number): readonly TightSet[] {
  tightSets.begin(count);
  for (let digit = 1; digit <= position.board.size; digit++)
    tightSets.offer(digit - 1, position.placesOf(house, digit));
  return tightSets.finish();
}

export function subset(
  kind: Subset['kind'],
  board: BoardTables,
  house: number,
  slots: number,
  digits: number,
): Subset {
  return { kind, house: board.houses[house], cells: board.cellsIn(house, slots), digits: digitsIn(digits) };
}

/** Some members, and all the options that they have between them. */
export interface TightSet {
  readonly members: number;
  readonly options: number;
}

/**
 * The search behind subsets, fish and set wings: `count` members that have just `span` options between them.
 * Members and options are cells and digits, digits and places, or lines and places.
 */
class TightSetSearch {
  private readonly optionsOf = new Int32Array(MAX_SIZE);
  private eligible = 0;
  private count = 0;
  private span = 0;
  private found: TightSet[] = [];

  begin(count: number, span = count): void {
    this.count = count;
    this.span = span;
    this.eligible = 0;
  }

  /** A member with one option is a single, and belongs to no set. */
  offer(member: number, options: number): void {
    if ((options & (options - 1)) === 0 || countBits(options) > this.span) return;
    this.optionsOf[member] = options;
    this.eligible |= 1 << member;
  }

  /** The sets among the members offered, in rising order of `members`. */
  finish(): readonly TightSet[] {
    if (this.found.length > 0) this.found = [];
    if (countBits(this.eligible) >= this.count) this.extend(this.eligible, this.count, 0, 0);
    return this.found;
  }

  private extend(eligible: number, needed: number, members: number, options: number): void {
    for (let rest = eligible; rest !== 0; rest &= rest - 1) {
      const member = rest & -rest;
      const joined = options | this.optionsOf[lowestBitIndex(rest)];
      const spare = this.span - countBits(joined);
      if (spare < 0) continue;
      if (needed > 1) this.extend(eligible & (member - 1), needed - 1, members | member, joined);
      else if (spare === 0) this.found.push({ members: members | member, options: joined });
    }
  }
}

/** One shared instance, since the search runs too often to allocate. */
export const tightSets = new TightSetSearch();
