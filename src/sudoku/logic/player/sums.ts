/** Killer logic: what follows from the sum of a cage, or from one that the rule of 45 gives. */

import { CandidateMemo, once } from '../../../runtime/once.ts';
import { digitBit, digitsIn, lowestDigit } from '../../model/puzzle.ts';
import { candidatesIn } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Candidate } from '../step.ts';
import { type CageFillings, cageFillings } from '../techniques/cages.ts';
import type { PlayerTechnique } from './catalogue.ts';
import { type CellRule, clashingCandidates, unusedCandidates } from './fillings.ts';
import { areaSums, openCageSums, singleAreaSum, termsOf } from './open-sums.ts';
import { entering, type OpenSum, type PlayerStep, removing, type StruckCombination } from './step.ts';

/** Innies or outies of up to this many cells are an everyday step. */
const FEW_CELLS = 4;

const isPlain = ({ added, subtracted }: OpenSum): boolean =>
  subtracted.length === 0 && added.length <= FEW_CELLS;

const memosOf = once((sum: OpenSum) => ({
  fillings: new CandidateMemo<CageFillings | undefined>(sum.added),
  unused: new CandidateMemo<Candidate[]>(termsOf(sum)),
}));

/** The sets of digits that make a sum, if its cells all see each other. */
function fillingsOf(position: Position, sum: OpenSum): CageFillings | undefined {
  const { added, subtracted, total } = sum;
  return memosOf(sum).fillings.get(position, () => {
    const allDiffer = added.every((cell, at) =>
      added.every((other, place) => place <= at || position.board.sees(cell, other)),
    );
    return allDiffer && subtracted.length === 0 ? cageFillings(position.candidates, added, total) : undefined;
  });
}

export const findLastCageCell = (position: Position): PlayerStep[] =>
  singleOf('cage-single', position, openCageSums(position));

export const findSingleInnie = (position: Position): PlayerStep[] =>
  singleOf('rule-of-45', position, singleAreaSum(position));

function singleOf(technique: PlayerTechnique, position: Position, sums: readonly OpenSum[]): PlayerStep[] {
  const sum = sums.find(({ added, subtracted }) => added.length + subtracted.length === 1);
  if (!sum) return [];
  const [cell] = sum.added;
  // Under a false supposition the cell may lack the digit, and then it has none.
  return digitsIn(position.candidates[cell]).includes(sum.total)
    ? [entering(technique, { cell, digit: sum.total }, { kind: 'sum', sum })]
    : [removing(technique, candidatesIn(cell, position.candidates[cell]), { kind: 'sum', sum })];
}

export const findCombinations = (position: Position): PlayerStep[] =>
  narrowing('cage-combination', position, openCageSums(position));

export const findInniesAndOuties = (position: Position): PlayerStep[] =>
  narrowing('innies-and-outies', position, areaSums(position).filter(isPlain));

export const findLongInnies = (position: Position): PlayerStep[] =>
  narrowing(
    'innie-outie-difference',
    position,
    areaSums(position).filter((sum) => !isPlain(sum)),
  );

/** Removes the candidates that no way to make a sum uses; first where there are the fewest ways to go through. */
function narrowing(technique: PlayerTechnique, position: Position, sums: readonly OpenSum[]): PlayerStep[] {
  const ways = (sum: OpenSum): number =>
    fillingsOf(position, sum)?.combinations.length ?? termsOf(sum).length ** 2;
  return sums
    .filter((sum) => unusedIn(position, sum).length > 0)
    .sort((a, b) => ways(a) - ways(b))
    .map((sum) =>
      removing(technique, unusedIn(position, sum), {
        kind: 'sum',
        sum,
        combinations: fillingsOf(position, sum)?.combinations.map(digitsIn),
      }),
    );
}

function unusedIn(position: Position, sum: OpenSum): Candidate[] {
  return memosOf(sum).unused.get(position, () => {
    const fillings = fillingsOf(position, sum);
    if (!fillings) return unusedCandidates(position, ruleOfSum(position, sum));
    return sum.added.flatMap((cell, at) =>
      candidatesIn(cell, position.candidates[cell] & ~fillings.usable[at]),
    );
  });
}

/** A digit that every combination has leaves the cells that see all its places in the cage. */
export function findCageDigits(position: Position): PlayerStep[] {
  return [...openCageSums(position), ...areaSums(position).filter(isPlain)].flatMap((sum) => {
    const fillings = fillingsOf(position, sum);
    const eliminations = fillings ? seenByCertainDigits(position, sum, fillings) : [];
    if (eliminations.length === 0) return [];
    return removing('cage-digit', eliminations, {
      kind: 'sum',
      sum,
      combinations: fillings?.combinations.map(digitsIn),
      reachesOut: true,
    });
  });
}

function seenByCertainDigits(
  position: Position,
  { added }: OpenSum,
  { combinations }: CageFillings,
): Candidate[] {
  const certain = combinations.length === 0 ? 0 : combinations.reduce((all, digits) => all & digits);
  return digitsIn(certain).flatMap((digit) =>
    position.seenByAll(
      added.filter((cell) => position.has(cell, digit)),
      digit,
    ),
  );
}

/** A candidate elsewhere that would leave no way to make a sum. */
export function findSumClash(position: Position): PlayerStep[] {
  for (const sum of [...openCageSums(position), ...areaSums(position)]) {
    const eliminations = clashingCandidates(position, ruleOfSum(position, sum));
    if (eliminations.length > 0)
      return [removing('sum-clash', eliminations, { kind: 'sum', sum, reachesOut: true })];
  }
  return [];
}

/** A partial filling is dropped once the least or the most that the other cells can bring misses the total. */
function ruleOfSum({ candidates }: Position, sum: OpenSum): CellRule {
  const cells = termsOf(sum);
  const signs = cells.map((_, at) => (at < sum.added.length ? 1 : -1));
  const [least, most] = [[0], [0]];
  for (let at = cells.length - 1; at >= 0; at--) {
    const ends = [lowestDigit(candidates[cells[at]]), 32 - Math.clz32(candidates[cells[at]])].map(
      (digit) => signs[at] * digit,
    );
    least.unshift(least[0] + Math.min(...ends));
    most.unshift(most[0] + Math.max(...ends));
  }
  return {
    cells,
    allows(digits, count) {
      let rest = sum.total;
      for (let at = 0; at < count; at++) rest -= signs[at] * digits[at];
      return rest >= least[count] && rest <= most[count];
    },
  };
}

/** A sum whose cells all see each other, with the sets of digits that make it. */
interface CombinedSum {
  readonly sum: OpenSum;
  readonly combinations: readonly number[];
}

/** Strikes the combinations of a cage that would leave nothing for a cell, a digit of a house, or another cage. */
export function findCageConflict(position: Position): PlayerStep[] {
  const sums = [...openCageSums(position), ...areaSums(position)]
    .map((sum) => ({ sum, combinations: fillingsOf(position, sum)?.combinations ?? [] }))
    .filter(({ combinations }) => combinations.length > 0)
    .sort((a, b) => a.combinations.length - b.combinations.length);
  for (const own of sums) {
    const step = own.combinations.length > 1 && conflictStep(position, own, sums);
    if (step) return [step];
  }
  return [];
}

function conflictStep(
  position: Position,
  { sum, combinations }: CombinedSum,
  sums: readonly CombinedSum[],
): PlayerStep | undefined {
  const { candidates } = position;
  const victimOf = victimFinder(position, sum, sums);
  const victims = new Map(combinations.map((digits) => [digits, victimOf(digits)]));
  const struck = [...victims].flatMap(([digits, victim]) =>
    victim ? { digits: digitsIn(digits), victim } : [],
  );
  const left =
    struck.length > 0 && cageFillings(candidates, sum.added, sum.total, (digits) => !victims.get(digits));
  if (!left) return undefined;
  const inside = sum.added.flatMap((cell, at) => candidatesIn(cell, candidates[cell] & ~left.usable[at]));
  const eliminations = inside.length > 0 ? inside : seenByCertainDigits(position, sum, left);
  if (eliminations.length === 0) return undefined;
  return removing('cage-conflict', eliminations, {
    kind: 'sum',
    sum,
    combinations: left.combinations.map(digitsIn),
    struck,
    reachesOut: inside.length === 0,
  });
}

/** Gives a function from a set of digits for the sum to what it would leave with nothing, if anything. */
function victimFinder(
  position: Position,
  { added }: OpenSum,
  sums: readonly CombinedSum[],
): (digits: number) => StruckCombination['victim'] | undefined {
  const { board, candidates } = position;
  /** For each cell, the digits that it loses if the sum has them. */
  const barred = new Int32Array(board.cellCount);
  const confined: { house: number; digit: number }[] = [];
  for (const digit of digitsIn(added.reduce((all, cell) => all | candidates[cell], 0))) {
    const places = added.filter((cell) => position.has(cell, digit));
    for (const { cell } of position.seenByAll(places, digit)) barred[cell] |= digitBit(digit);
    for (const house of new Set(places.flatMap((cell) => board.housesOf[cell]))) {
      const own = places.reduce((slots, cell) => slots | board.slotBit(house, cell), 0);
      if (position.placesOf(house, digit) === own) confined.push({ house, digit });
    }
  }
  const cells = [...barred.keys()].filter((cell) => barred[cell] !== 0 && barred[cell] === candidates[cell]);
  const rivals = sums.flatMap(({ sum, combinations }) => {
    const kept = sum.added.reduce((all, cell) => all | (candidates[cell] & ~barred[cell]), 0);
    return combinations.every((digits) => digits & ~kept) ? { sum, combinations, kept } : [];
  });

  return (digits) => {
    const lacking = confined.find(({ digit }) => !(digits & digitBit(digit)));
    if (lacking) return { house: board.houses[lacking.house], digit: lacking.digit };
    const cell = cells.find((other) => (candidates[other] & ~digits) === 0);
    if (cell !== undefined) return { cell };
    return rivals.find(({ combinations, kept }) => combinations.every((other) => other & digits & ~kept))
      ?.sum;
  };
}
