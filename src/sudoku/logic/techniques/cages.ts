/** Killer cages: a candidate goes if no way to make up its cage's sum uses it. */

import { hasOneBit } from '../../../runtime/bits.ts';
import { type Cage, MAX_SIZE } from '../../model/layout.ts';
import { highestDigit } from '../../model/masks.ts';
import { allDigits, type Candidates, digitsIn, lowestDigit, sumIn } from '../../model/puzzle.ts';
import { bestFirst, eliminating, type Ranked } from '../deductions.ts';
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

function examine(position: Position, cage: Cage): Ranked | undefined {
  const cells = position.emptyIn(cage.cells);
  const remainder = cage.sum - sumIn(position.grid, cage.cells);
  const fillings = cageFillings(position.candidates, cells, remainder);
  if (!fillings) return undefined;
  const { usable, combinations } = fillings;
  const eliminations = position.candidatesBeyond(cells, usable);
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
  allows?: (digits: number) => boolean,
): CageFillings | undefined {
  const digits = candidates[cells[0]];
  const isUntouched = hasOneBit(digits + 1) && cells.every((cell) => candidates[cell] === digits);
  if (allows || !isUntouched) return fillingSearch.run(candidates, cells, total, allows);
  const key = (total * 32 + cells.length) * 32 + highestDigit(digits);
  if (!untouched.has(key)) untouched.set(key, fillingSearch.run(candidates, cells, total));
  return untouched.get(key);
}

/** The fillings of cells that have all their candidates. Those take the longest to find, and every solve starts with them. */
const untouched = new Map<number, CageFillings | undefined>();

const atMost = (most: number): number => allDigits(Math.max(0, Math.min(most, MAX_SIZE)));

const [UNTRIED, FAILS, COMPLETES] = [0, 1, 2];

/** Fills the cells in turn. What can follow depends only on the set of digits used so far, so each set is tried once. */
class CageSearch {
  /** By set of digits. Between runs all are `UNTRIED`. */
  private outcomes = new Uint8Array(0);
  private readonly tried = new Int32Array(MOST_SETS + MAX_SIZE);
  private triedCount = 0;
  private readonly options = new Int32Array(MAX_SIZE);
  /** For each cell, the least and the most that it and the later cells can bring. */
  private readonly least = new Int32Array(MAX_SIZE + 1);
  private readonly most = new Int32Array(MAX_SIZE + 1);
  private allows: ((digits: number) => boolean) | undefined;
  private usable: number[] = [];
  private combinations: number[] = [];

  run(
    candidates: Candidates,
    cells: readonly number[],
    total: number,
    allows?: (digits: number) => boolean,
  ): CageFillings | undefined {
    const { options, least, most } = this;
    this.allows = allows;
    this.usable = [];
    this.combinations = [];
    least[cells.length] = most[cells.length] = 0;
    let digits = 0;
    for (let at = cells.length - 1; at >= 0; at--) {
      options[at] = candidates[cells[at]];
      least[at] = least[at + 1] + lowestDigit(options[at]);
      most[at] = most[at + 1] + highestDigit(options[at]);
      digits |= options[at];
      this.usable.push(0);
    }
    if (digits >= this.outcomes.length) this.outcomes = new Uint8Array(1 << highestDigit(digits));
    if (total >= least[0] && total <= most[0]) this.completes(0, 0, total);
    const hasGivenUp = this.triedCount > MOST_SETS;
    while (this.triedCount > 0) this.outcomes[this.tried[--this.triedCount]] = UNTRIED;
    return hasGivenUp ? undefined : { combinations: this.combinations, usable: this.usable };
  }

  /** Whether the cells from `at` on can add up to `rest`, after those that took the digits `used`. */
  private completes(at: number, used: number, rest: number): boolean {
    const { outcomes, usable } = this;
    if (outcomes[used] !== UNTRIED || this.triedCount > MOST_SETS) return outcomes[used] !== FAILS;
    this.tried[this.triedCount++] = used;
    let completes = false;
    if (at === usable.length) {
      completes = this.allows?.(used) ?? true;
      if (completes) this.combinations.push(used);
    } else {
      // The digits that leave the later cells a sum which they can make.
      const fitting = atMost(rest - this.least[at + 1]) & ~atMost(rest - this.most[at + 1] - 1);
      for (let left = this.options[at] & fitting & ~used; left !== 0; left &= left - 1) {
        if (!this.completes(at + 1, used | (left & -left), rest - lowestDigit(left))) continue;
        usable[at] |= left & -left;
        completes = true;
      }
    }
    outcomes[used] = completes ? COMPLETES : FAILS;
    return completes;
  }
}

/** One shared instance, since the search runs too often to allocate. */
const fillingSearch = /* @__PURE__ */ new CageSearch();
