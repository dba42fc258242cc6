/** Searches the ways to fill a few cells that keep a rule, and repeat no digit in cells that see each other. */

import type { Cells } from '../../model/cells.ts';
import { digitBit, digitsIn, lowestDigit } from '../../model/puzzle.ts';
import { candidatesIn } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Candidate } from '../step.ts';

export interface CellRule {
  /** Each once. */
  readonly cells: Cells;
  /** Whether the digits of the first `count` cells may be part of a filling. For all the cells it must be exact. */
  allows(digits: readonly number[], count: number): boolean;
}

/** How many digits one search may try. A candidate still undecided by then counts as possible. */
const MOST_TRIES = 6000;

class FillingSearch {
  /** For each cell, the digits that it may take. */
  readonly options: number[];
  /** The last filling found, unless the search has given up. */
  readonly digits: number[];
  private readonly earlierPeers: number[][];
  private triesLeft = MOST_TRIES;

  constructor(
    { board, grid, candidates }: Position,
    private readonly rule: CellRule,
  ) {
    const { cells } = rule;
    this.options = cells.map((cell) => (grid[cell] === 0 ? candidates[cell] : digitBit(grid[cell])));
    this.digits = cells.map(() => 0);
    this.earlierPeers = cells.map((cell, at) =>
      [...cells.keys()].filter((other) => other < at && board.sees(cell, cells[other])),
    );
  }

  get hasGivenUp(): boolean {
    return this.triesLeft < 0;
  }

  mayFill(options: readonly number[], at = 0): boolean {
    if (at === options.length) return true;
    const { digits } = this;
    let free = options[at];
    for (const peer of this.earlierPeers[at]) free &= ~digitBit(digits[peer]);
    for (; free !== 0; free &= free - 1) {
      if (--this.triesLeft < 0) return true;
      digits[at] = lowestDigit(free);
      if (this.rule.allows(digits, at + 1) && this.mayFill(options, at + 1)) return true;
    }
    return false;
  }
}

/** The candidates of the rule's cells that no filling uses. */
export function unusedCandidates(position: Position, rule: CellRule): Candidate[] {
  const { cells } = rule;
  const search = new FillingSearch(position, rule);
  const { options } = search;
  const used = cells.map(() => 0);
  for (const [at, cell] of cells.entries()) {
    for (const digit of digitsIn(options[at])) {
      const bit = digitBit(digit);
      if (used[at] & bit) continue;
      const fixed = options.map((own, other) =>
        other === at ? bit : position.board.sees(cell, cells[other]) ? own & ~bit : own,
      );
      if (!search.mayFill(fixed)) options[at] &= ~bit;
      else if (!search.hasGivenUp)
        for (const [other, found] of search.digits.entries()) used[other] |= digitBit(found);
    }
  }
  return cells.flatMap((cell, at) => candidatesIn(cell, position.candidates[cell] & ~options[at]));
}

/** The candidates elsewhere that see their own digit in every filling. */
export function clashingCandidates(position: Position, rule: CellRule): Candidate[] {
  const { board, candidates } = position;
  const { cells } = rule;
  const search = new FillingSearch(position, rule);
  const fillings: number[][] = [];
  const clashing: Candidate[] = [];
  for (let cell = 0; cell < board.cellCount; cell++) {
    if (candidates[cell] === 0 || cells.includes(cell)) continue;
    const seen = [...cells.keys()].filter((at) => board.sees(cell, cells[at]));
    const shared = seen.reduce((all, at) => all | candidates[cells[at]], 0) & candidates[cell];
    for (const digit of seen.length > 1 ? digitsIn(shared) : []) {
      if (fillings.some((filling) => seen.every((at) => filling[at] !== digit))) continue;
      const options = search.options.map((own, at) => (seen.includes(at) ? own & ~digitBit(digit) : own));
      if (search.mayFill(options)) fillings.push([...search.digits]);
      else clashing.push({ cell, digit });
    }
  }
  return clashing;
}
