/** Searches the ways to fill a few cells that keep a rule, and repeat no digit in cells that see each other. */

import type { Cells } from '../../model/cells.ts';
import { digitBit, lowestDigit } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';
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

/** Where the first `count` of the cells have a peer of `cell`. */
function placesSeen(board: BoardTables, cell: number, cells: Cells, count = cells.length): number[] {
  const places: number[] = [];
  for (let at = 0; at < count; at++) if (board.sees(cell, cells[at])) places.push(at);
  return places;
}

class FillingSearch {
  /** For each cell, the digits that it may take. */
  readonly options: number[];
  /** The last filling found, unless the search has given up. */
  readonly digits: number[];
  /** For each cell, the places of those before it that it sees. */
  private readonly earlierPeers: number[][];
  private triesLeft = MOST_TRIES;

  constructor(
    position: Position,
    private readonly rule: CellRule,
  ) {
    const { cells } = rule;
    this.options = position.optionsIn(cells);
    this.digits = cells.map(() => 0);
    this.earlierPeers = cells.map((cell, at) => placesSeen(position.board, cell, cells, at));
  }

  get hasGivenUp(): boolean {
    return this.triesLeft < 0;
  }

  mayFill(options: readonly number[], at = 0): boolean {
    if (at === options.length) return true;
    const { digits } = this;
    let free = options[at];
    const peers = this.earlierPeers[at];
    for (let peer = 0; peer < peers.length; peer++) free &= ~digitBit(digits[peers[peer]]);
    for (; free !== 0; free &= free - 1) {
      if (--this.triesLeft < 0) return true;
      digits[at] = lowestDigit(free);
      if (this.rule.allows(digits, at + 1) && this.mayFill(options, at + 1)) return true;
    }
    return false;
  }
}

/** For each of the rule's cells, the digits that it takes in any filling. */
export function usableDigits(position: Position, rule: CellRule): number[] {
  const { cells } = rule;
  const search = new FillingSearch(position, rule);
  const { options, digits } = search;
  const used = cells.map(() => 0);
  for (let at = 0; at < cells.length; at++) {
    for (let untried = options[at] & ~used[at]; untried !== 0; untried &= untried - 1) {
      const bit = untried & -untried;
      const fixed = options.map((own, other) =>
        other === at ? bit : position.board.sees(cells[at], cells[other]) ? own & ~bit : own,
      );
      if (!search.mayFill(fixed)) options[at] &= ~bit;
      else if (!search.hasGivenUp)
        for (let other = 0; other < cells.length; other++) used[other] |= digitBit(digits[other]);
    }
  }
  return options;
}

/** The candidates of the rule's cells that no filling uses. */
export const unusedCandidates = (position: Position, rule: CellRule): Candidate[] =>
  position.candidatesBeyond(rule.cells, usableDigits(position, rule));

/** The candidates elsewhere that see their own digit in every filling. */
export function clashingCandidates(position: Position, rule: CellRule): Candidate[] {
  const { board, candidates } = position;
  const { cells } = rule;
  const search = new FillingSearch(position, rule);
  const clashing: Candidate[] = [];
  const fillings: number[][] = [];
  const open = position.digitsOpenIn(cells);
  for (let cell = 0; cell < board.cellCount; cell++) {
    if ((candidates[cell] & open) === 0 || cells.includes(cell)) continue;
    const seen = placesSeen(board, cell, cells);
    if (seen.length < 2) continue;
    // The digits that the cell sees in each filling so far. Only those can clash.
    let doubtful = candidates[cell] & digitsAt(seen, search.options);
    for (let at = 0; at < fillings.length && doubtful !== 0; at++) doubtful &= digitsAt(seen, fillings[at]);
    while (doubtful !== 0) {
      const bit = doubtful & -doubtful;
      doubtful ^= bit;
      if (search.mayFill(search.options.map((own, at) => (seen.includes(at) ? own & ~bit : own)))) {
        fillings.push(search.digits.map(digitBit));
        doubtful &= digitsAt(seen, fillings[fillings.length - 1]);
      } else clashing.push({ cell, digit: lowestDigit(bit) });
    }
  }
  return clashing;
}

function digitsAt(places: readonly number[], masks: readonly number[]): number {
  let digits = 0;
  for (let at = 0; at < places.length; at++) digits |= masks[places[at]];
  return digits;
}
