/**
 * Subsets, for rules: counts how many of some digits the parts of a house must take. Two cages that each need a 1 or a
 * 2 are a pair. With the odd digits it is an argument of parity, and with the low ones it is the usual one on whispers.
 */

import { countBits } from '../../../runtime/bits.ts';
import { once } from '../../../runtime/once.ts';
import type { Cells } from '../../model/cells.ts';
import { digitsIn } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';
import { CandidateMemo } from '../candidate-memo.ts';
import { candidatesIn } from '../deductions.ts';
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

interface Found {
  readonly step: PlayerStep;
  /** Lower for a count that is easier to see. */
  readonly effort: number;
}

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
  const { board, emptySlots } = position;
  const empty = board.cellsIn(house, emptySlots[house]);
  const lacking = position.digitsOpenIn(empty);
  if (empty.length > MOST_LACKING || countBits(lacking) !== empty.length) return undefined;
  const parts = diagrams.flatMap((diagram) => rulePartOf(position, house, diagram) ?? []);
  let best: Found | undefined;
  for (
    let digits = (lacking - 1) & lacking;
    parts.length > 0 && digits !== 0;
    digits = (digits - 1) & lacking
  ) {
    if (best && Math.min(countBits(digits), countBits(lacking & ~digits)) >= best.effort) continue;
    const found = count(position, house, empty, parts, digits, lacking);
    if (found && found.effort < (best?.effort ?? Number.POSITIVE_INFINITY)) best = found;
  }
  return best;
}

/** To strike some ways of a rule, a reader must count the digits in each: so they are few, or alike in parity or height. */
function isEasyToTell(digits: number, lacking: number): boolean {
  const others = lacking & ~digits;
  const isByParity = [digits, others].includes(lacking & ODD_DIGITS);
  const isByHeight = digits < (others & -others) || others < (digits & -digits);
  return Math.min(countBits(digits), countBits(others)) <= 3 || isByParity || isByHeight;
}

/** The fewest and the most of the digits that a part can hold. */
function rangeOf(part: RulePart, digits: number): { part: RulePart; least: number; most: number } {
  let [least, most] = [part.cells.length, 0];
  for (const set of part.sets) {
    const held = countBits(set & digits);
    if (held < least) least = held;
    if (held > most) most = held;
  }
  return { part, least, most };
}

function count(
  position: Position,
  house: number,
  empty: Cells,
  parts: readonly RulePart[],
  digits: number,
  lacking: number,
): Found | undefined {
  const { board, candidates } = position;
  let confined = 0;
  for (const cell of empty) if ((candidates[cell] & ~digits) === 0) confined |= board.slotBit(house, cell);
  const ranges = parts.map((part) => rangeOf(part, digits));
  // Most sets of digits fail this test: even if no parts overlapped, they would leave room for all that one can hold.
  let room = countBits(digits) - countBits(confined);
  let widest = 0;
  for (const { part, least, most } of ranges) {
    const taken = Math.max(least, countBits(part.slots & confined));
    room -= taken - countBits(part.slots & confined);
    widest = Math.max(widest, most - taken);
  }
  if (room > 0 && room >= widest) return undefined;
  const gainOf = ({ part, least }: (typeof ranges)[number]): number =>
    least - countBits(part.slots & confined);
  const gainful = ranges.filter((range) => gainOf(range) > 0).sort((a, b) => gainOf(b) - gainOf(a));

  /** The parts that take the most, outside the slots of `apart`, and how many digits they and the confined cells leave. */
  function shareOut(apart: number): { chosen: typeof ranges; singles: number; others: number; left: number } {
    let covered = apart;
    const chosen = gainful.filter(({ part }) => {
      const isFree = (part.slots & covered) === 0;
      if (isFree) covered |= part.slots;
      return isFree;
    });
    const left = chosen.reduce(
      (rest, { least }) => rest - least,
      countBits(digits) - countBits(confined & ~covered),
    );
    return {
      chosen,
      singles: confined & ~covered,
      others: position.emptySlots[house] & ~covered & ~confined,
      left,
    };
  }

  function found(
    { chosen, singles, others }: ReturnType<typeof shareOut>,
    rest: Share,
    eliminations: Candidate[],
  ): Found {
    const shares: Share[] = chosen.map(({ part, least }) => ({
      cells: part.cells,
      count: least,
      rule: part.diagram.rule,
    }));
    const plain = (slots: number): Share[] =>
      slots === 0 ? [] : [{ cells: board.cellsIn(house, slots), count: countBits(slots) }];
    const turned = (share: Share): Share => ({ ...share, count: share.cells.length - share.count });
    // At least so many of some digits is at most so many of the others, and the smaller set is the easier to follow.
    const view: Pick<DigitCount, 'digits' | 'bound' | 'shares' | 'rest'> =
      2 * countBits(digits) <= empty.length
        ? { digits: digitsIn(digits), bound: 'least', shares: [...shares, ...plain(singles)], rest }
        : {
            digits: digitsIn(lacking & ~digits),
            bound: 'most',
            shares: [...shares.map(turned), ...plain(rest.rule ? others : 0)],
            rest: turned(rest),
          };
    const evidence: DigitCount = { kind: 'digit-count', house: board.houses[house], ...view };
    return {
      step: removing('digit-count', eliminations, evidence),
      effort: view.digits.length + shares.length + Number(Boolean(rest.rule)),
    };
  }

  const whole = shareOut(0);
  if (whole.left === 0 && whole.chosen.length > 0) {
    const eliminations = position.candidatesIn(house, whole.others, digits);
    if (eliminations.length > 0)
      return found(whole, { cells: board.cellsIn(house, whole.others), count: 0 }, eliminations);
  }
  for (const { part, most } of isEasyToTell(digits, lacking) ? ranges : []) {
    if (most <= whole.left) continue;
    const rest = shareOut(part.slots);
    if (most <= rest.left) continue;
    const eliminations = part.cells.flatMap((cell, at) => {
      const kept = part.sets.reduce(
        (all, set, index) => (countBits(set & digits) > rest.left ? all : all | part.usable[index][at]),
        0,
      );
      return candidatesIn(cell, candidates[cell] & ~kept);
    });
    if (eliminations.length > 0)
      return found(rest, { cells: part.cells, count: rest.left, rule: part.diagram.rule }, eliminations);
  }
  return undefined;
}
