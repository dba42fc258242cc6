/** Strikes the combinations of a cage that would leave nothing for a cell, a digit of a house, or another cage. */

import { digitBit, digitsIn } from '../../model/puzzle.ts';
import { candidatesOf } from '../deductions.ts';
import type { Position } from '../position.ts';
import { cageFillings } from '../techniques/cages.ts';
import { areaSums, cageSums } from './open-sums.ts';
import { type PlayerStep, removing } from './step.ts';
import { fillingsOf, seenByCertainDigits } from './sums.ts';
import type { OpenSum, StruckCombination } from './variant-step.ts';

/** A sum whose cells all see each other, with the sets of digits that make it. */
interface CombinedSum {
  readonly sum: OpenSum;
  readonly combinations: readonly number[];
}

export function findCageConflict(position: Position): PlayerStep[] {
  const sums = [...cageSums(position), ...areaSums(position)]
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
  const inside = sum.added.flatMap((cell, at) => candidatesOf(cell, candidates[cell] & ~left.usable[at]));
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
