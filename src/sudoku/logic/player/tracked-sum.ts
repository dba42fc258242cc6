/** An open sum, with what is known of the ways to make it. That is worked out again only when its cells change. */

import type { Cells } from '../../model/cells.ts';
import { highestDigit, lowestDigit } from '../../model/masks.ts';
import type { Grid } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';
import type { Position } from '../position.ts';
import { type CageFillings, cageFillings } from '../techniques/cages.ts';
import { type CellRule, usableDigits } from './fillings.ts';
import type { OpenSum } from './step.ts';

/** In rising order. The lists are too short for `sort` to pay. */
export function emptyAmong(grid: Grid, cells: Cells): number[] {
  const empty: number[] = [];
  for (let at = 0; at < cells.length; at++) {
    if (grid[cells[at]] !== 0) continue;
    let place = empty.length;
    for (; place > 0 && empty[place - 1] > cells[at]; place--) empty[place] = empty[place - 1];
    empty[place] = cells[at];
  }
  return empty;
}

export class TrackedSum implements OpenSum {
  /** The cells that are added, and then those that are subtracted. */
  readonly terms: Cells;
  /** Whether it is like a cage: its cells are all added, and all see each other. */
  private readonly isCagelike: boolean;
  /** The candidates of the terms, for which the fields below hold. */
  private readonly seen: number[];
  private knownFillings: CageFillings | undefined = undefined;
  private knownUsable: readonly number[] | undefined = undefined;

  constructor(
    board: BoardTables,
    readonly origin: OpenSum['origin'],
    readonly added: Cells,
    readonly subtracted: Cells,
    readonly total: number,
  ) {
    this.terms = subtracted.length === 0 ? added : added.concat(subtracted);
    this.isCagelike = subtracted.length === 0 && board.allSee(added);
    this.seen = this.terms.map(() => -1);
  }

  /** Whether its cells are all still empty. */
  isOpen(grid: Grid): boolean {
    const { terms } = this;
    for (let at = 0; at < terms.length; at++) if (grid[terms[at]] !== 0) return false;
    return true;
  }

  /** The sets of digits that make it, if it is like a cage. */
  fillings(position: Position): CageFillings | undefined {
    this.update(position);
    return this.knownFillings;
  }

  /** For each term, the digits that it takes in any way to make the sum. */
  usable(position: Position): readonly number[] {
    this.update(position);
    this.knownUsable ??= this.knownFillings?.usable ?? usableDigits(position, this.rule(position));
    return this.knownUsable;
  }

  hasUnusedCandidates(position: Position): boolean {
    const usable = this.usable(position);
    for (let at = 0; at < usable.length; at++) if (this.seen[at] & ~usable[at]) return true;
    return false;
  }

  /** A partial filling is dropped once the least or the most that the other cells can bring misses the total. */
  rule({ candidates }: Position): CellRule {
    const { terms, added, total } = this;
    const [least, most] = [[0], [0]];
    for (let at = terms.length - 1; at >= 0; at--) {
      const [low, high] = [lowestDigit(candidates[terms[at]]), highestDigit(candidates[terms[at]])];
      least.unshift(least[0] + (at < added.length ? low : -high));
      most.unshift(most[0] + (at < added.length ? high : -low));
    }
    return {
      cells: terms,
      allows(digits, count) {
        let rest = total;
        for (let at = 0; at < count; at++) rest += at < added.length ? -digits[at] : digits[at];
        return rest >= least[count] && rest <= most[count];
      },
    };
  }

  /** To lose candidates that no way uses changes nothing that is known. */
  private update({ candidates }: Position): void {
    const { terms, seen, knownFillings } = this;
    let isSame = true;
    for (let at = 0; at < terms.length; at++) {
      const now = candidates[terms[at]];
      const needed = knownFillings ? knownFillings.usable[at] : seen[at];
      if (needed & ~now || now & ~seen[at]) isSame = false;
      seen[at] = now;
    }
    if (isSame) return;
    this.knownFillings = this.isCagelike ? cageFillings(candidates, terms, this.total) : undefined;
    this.knownUsable = undefined;
  }
}
