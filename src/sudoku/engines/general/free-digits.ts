import { hasOneBit } from '../../../runtime/bits.ts';
import { treatsDigitsAlike } from '../../constraints/index.ts';
import type { Layout } from '../../model/layout.ts';
import { allDigits, type Candidates, digitsIn, type Grid } from '../../model/puzzle.ts';

/**
 * The digits that no clue, pencil mark or constraint tells apart. Swapping them about turns a solution into
 * another, so a sparse grid is counted, or refuted, for one order of them alone.
 */
export class FreeDigits {
  readonly mask: number;
  /** In how many orders they can stand. */
  readonly orders: number;
  private readonly digits: readonly number[];

  constructor(layout: Layout, candidates: Candidates) {
    let mask = treatsDigitsAlike(layout) ? allDigits(layout.size) : 0;
    for (let cell = 0; cell < candidates.length && mask !== 0; cell++) {
      mask &= hasOneBit(candidates[cell]) ? ~candidates[cell] : candidates[cell];
    }
    this.mask = mask;
    this.digits = digitsIn(mask);
    this.orders = this.digits.reduce((product, _, at) => product * (at + 1), 1);
  }

  /** The grid with its free digits in one of their orders, of which number 0 leaves them as they are. */
  reorder(grid: Grid, order: number): Grid {
    if (order === 0) return grid;
    const unused = [...this.digits];
    const replacements: number[] = [];
    let rest = order;
    for (const digit of this.digits) {
      const choices = unused.length;
      [replacements[digit]] = unused.splice(rest % choices, 1);
      rest = Math.floor(rest / choices);
    }
    return grid.map((digit) => replacements[digit] ?? digit);
  }
}
