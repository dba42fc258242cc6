/**
 * Subsets, for rules: counts how many of some digits the parts of a house must take. Two cages that each need a 1 or a
 * 2 are a pair. With the odd digits it is an argument of parity, and with the low ones it is the usual one on whispers.
 */

import { countBits } from '../../../runtime/bits.ts';
import { once } from '../../../runtime/once.ts';
import { unionOf } from '../../constraints/reasoning/reasoning.ts';
import type { Cells } from '../../model/cells.ts';
import { digitsIn } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';
import { CandidateMemo } from '../candidate-memo.ts';
import { areFew } from '../player/short-reason.ts';
import { type PlayerStep, removing } from '../player/step.ts';
import type { Position } from '../position.ts';
import type { Candidate } from '../step.ts';
import { type Diagram, openDiagrams } from './diagram.ts';
import { statementsOf } from './statements.ts';
import type { DigitCount, Share } from './step.ts';

/** The most ways of a rule, and the most digits that a house may lack, for all their sets to be gone through. */
const MOST_WAYS = 3000;
const MOST_LACKING = 9;

const ODD_DIGITS = 0x55555555;

/** The empty cells that a rule has in a house. */
interface RulePart {
  readonly diagram: Diagram;
  readonly slots: number;
  readonly cells: Cells;
  /** Each set of digits that they can hold, and for each cell the digits that it then takes. */
  readonly sets: readonly number[];
  readonly usable: readonly (readonly number[])[];
}

/** The empty cells of a house, the digits that it lacks, and the parts that rules have in it. */
interface OpenHouse {
  readonly position: Position;
  readonly house: number;
  readonly empty: Cells;
  readonly lacking: number;
  readonly parts: readonly RulePart[];
}

/** The fewest and the most of some digits that a part can hold. */
interface PartRange {
  readonly part: RulePart;
  readonly least: number;
  readonly most: number;
}

/** Some parts and `singles` take so many of `digits` that at most `left` remain for the `others`, or for one `part`. */
interface Sharing {
  readonly digits: number;
  readonly shares: readonly PartRange[];
  /** Slots: of the other cells that have nothing but the digits, and of those that have more. */
  readonly singles: number;
  readonly others: number;
  readonly left: number;
  readonly part?: RulePart;
}

interface Found {
  readonly step: PlayerStep;
  /** Lower for a count that is easier to see. */
  readonly effort: number;
}

const housesOf = once((board: BoardTables) =>
  board.scanOrder.flatMap((house) => {
    const rules = statementsOf(board).rules.filter(({ cells }) => {
      const inside = cells.filter((cell) => board.slotBit(house, cell) !== 0).length;
      return inside >= 2 && inside < board.size;
    });
    const cells = [...new Set([...board.houses[house].cells, ...rules.flatMap((rule) => rule.cells)])];
    return rules.length === 0 ? [] : { house, rules, memo: new CandidateMemo<Found | undefined>(cells) };
  }),
);

export function findDigitCount(position: Position): PlayerStep[] {
  return housesOf(position.board)
    .flatMap(
      ({ house, rules, memo }) =>
        memo.get(position, () => plainestCount(position, house, openDiagrams(position, rules))) ?? [],
    )
    .sort((a, b) => a.effort - b.effort)
    .map(({ step }) => step);
}

function rulePartOf({ board, grid }: Position, house: number, diagram: Diagram): RulePart | undefined {
  const all = diagram.rule.cells;
  const places = [...all.keys()].filter((at) => grid[all[at]] === 0 && board.slotBit(house, all[at]) !== 0);
  if (places.length < 2 || diagram.count > MOST_WAYS) return undefined;
  const usable = new Map<number, number[]>();
  diagram.forEachWay((bits) => {
    let set = 0;
    for (const at of places) set |= bits[at];
    const digits = usable.get(set) ?? places.map(() => 0);
    usable.set(set, digits);
    for (let index = 0; index < places.length; index++) digits[index] |= bits[places[index]];
  });
  const cells = places.map((at) => all[at]);
  const slots = cells.reduce((own, cell) => own | board.slotBit(house, cell), 0);
  return { diagram, slots, cells, sets: [...usable.keys()], usable: [...usable.values()] };
}

function plainestCount(position: Position, house: number, diagrams: readonly Diagram[]): Found | undefined {
  const empty = position.board.cellsIn(house, position.emptySlots[house]);
  const lacking = position.digitsOpenIn(empty);
  if (empty.length > MOST_LACKING || countBits(lacking) !== empty.length) return undefined;
  const parts = diagrams.flatMap((diagram) => rulePartOf(position, house, diagram) ?? []);
  if (parts.length === 0) return undefined;
  const open = { position, house, empty, lacking, parts };
  let best: Sharing | undefined;
  let effort = Number.POSITIVE_INFINITY;
  for (let digits = (lacking - 1) & lacking; digits !== 0; digits = (digits - 1) & lacking) {
    const told = Math.min(countBits(digits), countBits(lacking & ~digits));
    const count = told < effort ? usefulCount(open, digits) : undefined;
    const own = count ? told + count.shares.length + Number(Boolean(count.part)) : effort;
    if (own < effort) [best, effort] = [count, own];
  }
  return best && { step: stepOf(open, best), effort };
}

/** To strike some ways of a rule, a reader must count the digits in each: so they are few, or alike in parity or height. */
function isEasyToTell(digits: number, lacking: number): boolean {
  const others = lacking & ~digits;
  const isByParity = [digits, others].includes(lacking & ODD_DIGITS);
  const isByHeight = digits < (others & -others) || others < (digits & -digits);
  return Math.min(countBits(digits), countBits(others)) <= 3 || isByParity || isByHeight;
}

function rangeOf(part: RulePart, digits: number): PartRange {
  let [least, most] = [part.cells.length, 0];
  for (const set of part.sets) {
    const held = countBits(set & digits);
    if (held < least) least = held;
    if (held > most) most = held;
  }
  return { part, least, most };
}

/** The slots of the cells that have nothing but the digits. */
function confinedTo(digits: number, { position: { board, candidates }, house, empty }: OpenHouse): number {
  let slots = 0;
  for (const cell of empty) if ((candidates[cell] & ~digits) === 0) slots |= board.slotBit(house, cell);
  return slots;
}

/** A count of these digits that rules something out. */
function usefulCount(open: OpenHouse, digits: number): Sharing | undefined {
  const confined = confinedTo(digits, open);
  const ranges = open.parts.map((part) => rangeOf(part, digits));
  // Most sets of digits fail this test: even if no parts overlapped, they would leave room for all that one can hold.
  let room = countBits(digits) - countBits(confined);
  let widest = 0;
  for (const { part, least, most } of ranges) {
    const taken = Math.max(least, countBits(part.slots & confined));
    room -= taken - countBits(part.slots & confined);
    widest = Math.max(widest, most - taken);
  }
  if (room > 0 && room >= widest) return undefined;
  const gainOf = ({ part, least }: PartRange): number => least - countBits(part.slots & confined);
  const gainful = ranges.filter((range) => gainOf(range) > 0).sort((a, b) => gainOf(b) - gainOf(a));

  /** Takes the parts that gain the most and do not overlap, leaving out `part`. */
  function shareOut(part?: RulePart): Sharing {
    let covered = part?.slots ?? 0;
    const shares = gainful.filter(({ part: { slots } }) => {
      const isFree = (slots & covered) === 0;
      if (isFree) covered |= slots;
      return isFree;
    });
    const singles = confined & ~covered;
    const others = open.position.emptySlots[open.house] & ~covered & ~confined;
    const left = shares.reduce((rest, { least }) => rest - least, countBits(digits) - countBits(singles));
    return { digits, shares, singles, others, left, part };
  }

  const isUseful = (count: Sharing): boolean => eliminationsOf(open, count, [digits]).length > 0;
  const whole = shareOut();
  if (whole.left === 0 && whole.shares.length > 0 && isUseful(whole)) return whole;
  for (const { part, most } of isEasyToTell(digits, open.lacking) ? ranges : []) {
    const count = most > whole.left && shareOut(part);
    if (count && most > count.left && isUseful(count)) return count;
  }
  return undefined;
}

/** Where the sets of a part are that have no more than `left` of any of some sets of digits. */
const fitting = ({ sets }: RulePart, left: number, digitSets: readonly number[]): number[] =>
  [...sets.keys()].filter((at) => digitSets.every((digits) => countBits(sets[at] & digits) <= left));

function eliminationsOf(
  { position, house }: OpenHouse,
  { others, left, part }: Sharing,
  digitSets: readonly number[],
): Candidate[] {
  if (!part) return position.candidatesIn(house, others, unionOf(digitSets));
  const kept = fitting(part, left, digitSets);
  const usable = part.cells.map((_, at) => unionOf(kept.map((index) => part.usable[index][at])));
  return position.candidatesBeyond(part.cells, usable);
}

/** The count's own digits, and the other sets of as many for which it holds and rules out more. */
function digitSetsOf(open: OpenHouse, count: Sharing): number[] {
  const { lacking } = open;
  const digitSets = [count.digits];
  const gainOf = (sets: readonly number[]): number => eliminationsOf(open, count, sets).length;
  const holdsFor = (digits: number): boolean =>
    countBits(digits) === countBits(count.digits) &&
    isEasyToTell(digits, lacking) &&
    (count.singles & ~confinedTo(digits, open)) === 0 &&
    count.shares.every(({ part, least }) => rangeOf(part, digits).least >= least);
  const alike: number[] = [];
  for (let digits = lacking; digits !== 0; digits = (digits - 1) & lacking)
    if (holdsFor(digits)) alike.push(digits);
  for (;;) {
    const gain = gainOf(digitSets);
    const next = alike.find((digits) => gainOf([...digitSets, digits]) > gain);
    if (next === undefined) return digitSets;
    digitSets.push(next);
  }
}

function stepOf(open: OpenHouse, count: Sharing): PlayerStep {
  const { position, house, empty, lacking } = open;
  const { board } = position;
  const { singles, others, left, part } = count;
  const digitSets = digitSetsOf(open, count);
  const shareOf = ({ cells, diagram }: RulePart, count: number): Share => ({
    cells,
    count,
    rule: diagram.rule,
  });
  const plain = (slots: number): Share[] =>
    slots === 0 ? [] : [{ cells: board.cellsIn(house, slots), count: countBits(slots) }];
  const turned = (share: Share): Share => ({ ...share, count: share.cells.length - share.count });
  const shares = count.shares.map((range) => shareOf(range.part, range.least));
  const rest = part ? shareOf(part, left) : { cells: board.cellsIn(house, others), count: 0 };
  // At least so many of some digits is at most so many of the others, and the smaller set is the easier to follow.
  const view: Pick<DigitCount, 'digitSets' | 'bound' | 'shares' | 'rest'> =
    2 * countBits(count.digits) <= empty.length
      ? { digitSets: digitSets.map(digitsIn), bound: 'least', shares: [...shares, ...plain(singles)], rest }
      : {
          digitSets: digitSets.map((digits) => digitsIn(lacking & ~digits)),
          bound: 'most',
          shares: [...shares.map(turned), ...plain(part ? others : 0)],
          rest: turned(rest),
        };
  const sets = part ? fitting(part, left, digitSets).map((at) => digitsIn(part.sets[at])) : [];
  return removing('digit-count', eliminationsOf(open, count, digitSets), {
    kind: 'digit-count',
    house: board.houses[house],
    ...view,
    ways: areFew(sets.length, rest.cells.length)
      ? { cells: rest.cells, ordered: false, digits: sets }
      : undefined,
  });
}
