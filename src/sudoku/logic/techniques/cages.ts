/** Killer cages: a candidate goes if no way to make up its cage's sum uses it. */

import { countBits } from '../../../runtime/bits.ts';
import { type Cage, MAX_SIZE } from '../../model/layout.ts';
import { type Candidates, digitBit, digitsIn, lowestDigit } from '../../model/puzzle.ts';
import { bestFirst, candidatesIn, eliminating, type Ranked } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Step } from '../step.ts';

/** A cage whose cells may take more sets of digits than this is left until it has fewer. */
const MOST_SETS = 20_000;

/** The step with the fewest combinations to go through. */
export function findCageCombination(position: Position): Step[] {
  const found: Ranked[] = [];
  for (const cage of position.board.geometry.layout.cages) {
    const ranked = cage.sum > 0 && examine(position, cage);
    if (ranked) found.push(ranked);
  }
  return bestFirst(position, found);
}

function examine({ grid, candidates }: Position, cage: Cage): Ranked | undefined {
  const cells = cage.cells.filter((cell) => grid[cell] === 0);
  const remainder = cage.cells.reduce((rest, cell) => rest - grid[cell], cage.sum);
  const fillings = cageFillings(candidates, cells, remainder);
  if (!fillings) return undefined;
  const { usable, combinations } = fillings;
  const eliminations = cells.flatMap((cell, at) => candidatesIn(cell, candidates[cell] & ~usable[at]));
  if (eliminations.length === 0) return undefined;
  const evidence = {
    kind: 'cage',
    cage,
    cells,
    remainder,
    combinations: combinations.map(digitsIn),
  } as const;
  return { step: eliminating('cage-combination', eliminations, evidence), tieBreaks: [combinations.length] };
}

export interface CageFillings {
  /** The sets of digits that can fill the cells. */
  readonly combinations: readonly number[];
  /** For each cell, the digits that it takes in any of them. */
  readonly usable: readonly number[];
}

/** The ways to fill empty cells with different digits that make `total`, unless there are too many to go through. */
export function cageFillings(
  candidates: Candidates,
  cells: readonly number[],
  total: number,
  allows: (digits: number) => boolean = () => true,
): CageFillings | undefined {
  const usable = cells.map(() => 0);
  const combinations: number[] = [];
  const completes = new Map<number, boolean>();

  /** Whether the cells after those that took the digits `used` can add up to `rest`. */
  function fill(used: number, rest: number): boolean {
    let known = completes.get(used);
    if (known !== undefined || completes.size > MOST_SETS) return known ?? true;
    const at = countBits(used);
    known = at === cells.length && rest === 0 && allows(used);
    if (known) combinations.push(used);
    // The last cell has no choice.
    const fitting = at < cells.length - 1 ? ~used : rest > 0 && rest <= MAX_SIZE ? digitBit(rest) & ~used : 0;
    for (let left = at < cells.length ? candidates[cells[at]] & fitting : 0; left !== 0; left &= left - 1) {
      const digit = lowestDigit(left);
      if (digit > rest || !fill(used | digitBit(digit), rest - digit)) continue;
      usable[at] |= digitBit(digit);
      known = true;
    }
    completes.set(used, known);
    return known;
  }

  fill(0, total);
  return completes.size > MOST_SETS ? undefined : { combinations, usable };
}
