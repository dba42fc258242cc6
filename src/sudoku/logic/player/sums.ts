/** Killer logic: what follows from the sum of a cage, or from one that the rule of 45 gives. */

import { digitBit, digitsIn, lowestDigit } from '../../model/puzzle.ts';
import { candidatesIn } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Candidate } from '../step.ts';
import { type CageFillings, cageFillings } from '../techniques/cages.ts';
import type { PlayerTechnique } from './catalogue.ts';
import { clashingCandidates } from './fillings.ts';
import { areaSums, isPlainSum, openCageSums, plainAreaSums, singleAreaSum } from './open-sums.ts';
import { entering, type OpenSum, type PlayerStep, removing, type StruckCombination } from './step.ts';
import type { TrackedSum } from './tracked-sum.ts';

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
  narrowing('innies-and-outies', position, plainAreaSums(position));

export const findLongInnies = (position: Position): PlayerStep[] =>
  narrowing(
    'innie-outie-difference',
    position,
    areaSums(position).filter((sum) => !isPlainSum(sum)),
  );

/** Removes the candidates that no way to make a sum uses; first where there are the fewest ways to go through. */
function narrowing(
  technique: PlayerTechnique,
  position: Position,
  sums: readonly TrackedSum[],
): PlayerStep[] {
  const ways = (sum: TrackedSum): number =>
    sum.fillings(position)?.combinations.length ?? sum.terms.length ** 2;
  return sums
    .filter((sum) => sum.hasUnusedCandidates(position))
    .sort((a, b) => ways(a) - ways(b))
    .map((sum) =>
      removing(technique, position.candidatesBeyond(sum.terms, sum.usable(position)), {
        kind: 'sum',
        sum,
        combinations: sum.fillings(position)?.combinations.map(digitsIn),
      }),
    );
}

/** Does what the steps of `findCombinations` would, without making them. */
export function sweepCages(position: Position): void {
  for (const sum of openCageSums(position)) {
    const usable = sum.usable(position);
    for (let at = 0; at < usable.length; at++) position.narrow(sum.terms[at], usable[at]);
  }
}

/** A digit that every combination has leaves the cells that see all its places in the cage. */
export function findCageDigits(position: Position): PlayerStep[] {
  const steps: PlayerStep[] = [];
  for (const sum of openCageSums(position).concat(plainAreaSums(position))) {
    const fillings = sum.fillings(position);
    const eliminations = fillings ? seenByCertainDigits(position, sum, fillings) : [];
    if (eliminations.length === 0) continue;
    const combinations = fillings?.combinations.map(digitsIn);
    steps.push(removing('cage-digit', eliminations, { kind: 'sum', sum, combinations, reachesOut: true }));
  }
  return steps;
}

function seenByCertainDigits(
  position: Position,
  { added }: OpenSum,
  { combinations }: CageFillings,
): Candidate[] {
  const seen: Candidate[] = [];
  let certain = combinations[0] ?? 0;
  for (let at = 1; at < combinations.length; at++) certain &= combinations[at];
  for (; certain !== 0; certain &= certain - 1)
    seen.push(...position.seenByPlaces(added, lowestDigit(certain)));
  return seen;
}

/** A candidate elsewhere that would leave no way to make a sum. */
export function findSumClash(position: Position): PlayerStep[] {
  for (const sum of [...openCageSums(position), ...areaSums(position)]) {
    const eliminations = clashingCandidates(position, sum.rule(position));
    if (eliminations.length > 0)
      return [removing('sum-clash', eliminations, { kind: 'sum', sum, reachesOut: true })];
  }
  return [];
}

/** A sum whose cells all see each other, with the sets of digits that make it. */
interface CagelikeSum {
  readonly sum: OpenSum;
  readonly combinations: readonly number[];
}

/** Strikes the combinations of a cage that would leave nothing for a cell, a digit of a house, or another cage. */
export function findCageConflict(position: Position): PlayerStep[] {
  const sums = [...openCageSums(position), ...areaSums(position)]
    .map((sum) => ({ sum, combinations: sum.fillings(position)?.combinations ?? [] }))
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
  { sum, combinations }: CagelikeSum,
  sums: readonly CagelikeSum[],
): PlayerStep | undefined {
  const victimOf = victimFinder(position, sum, sums);
  if (!combinations.some(victimOf)) return undefined;
  const struck = combinations.flatMap((digits) => {
    const victim = victimOf(digits);
    return victim ? { digits: digitsIn(digits), victim } : [];
  });
  const left = cageFillings(position.candidates, sum.added, sum.total, (digits) => !victimOf(digits));
  if (!left) return undefined;
  const inside = position.candidatesBeyond(sum.added, left.usable);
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
  sums: readonly CagelikeSum[],
): (digits: number) => StruckCombination['victim'] | undefined {
  const { board, candidates } = position;
  /** For each cell, the digits that it loses if the sum has them. */
  const barred: number[] = new Array(board.cellCount).fill(0);
  const confined: { house: number; digit: number }[] = [];
  for (let open = position.digitsOpenIn(added); open !== 0; open &= open - 1) {
    const digit = lowestDigit(open);
    for (const { cell } of position.seenByPlaces(added, digit)) barred[cell] |= digitBit(digit);
    for (const cell of added) {
      if (!position.has(cell, digit)) continue;
      for (const house of board.housesOf[cell]) {
        let others = position.placesOf(house, digit);
        for (let at = 0; at < added.length; at++) others &= ~board.slotBit(house, added[at]);
        if (others === 0) confined.push({ house, digit });
      }
    }
  }
  const cells: number[] = [];
  for (let cell = 0; cell < barred.length; cell++)
    if (barred[cell] !== 0 && barred[cell] === candidates[cell]) cells.push(cell);
  const rivals: (CagelikeSum & { kept: number })[] = [];
  for (const { sum, combinations } of sums) {
    let kept = 0;
    for (let at = 0; at < sum.added.length; at++) kept |= candidates[sum.added[at]] & ~barred[sum.added[at]];
    let isAtRisk = true;
    for (let at = 0; at < combinations.length && isAtRisk; at++) isAtRisk = (combinations[at] & ~kept) !== 0;
    if (isAtRisk) rivals.push({ sum, combinations, kept });
  }

  return (digits) => {
    const lacking = confined.find(({ digit }) => !(digits & digitBit(digit)));
    if (lacking) return { house: board.houses[lacking.house], digit: lacking.digit };
    const cell = cells.find((other) => (candidates[other] & ~digits) === 0);
    if (cell !== undefined) return { cell };
    return rivals.find(({ combinations, kept }) => combinations.every((other) => other & digits & ~kept))
      ?.sum;
  };
}
