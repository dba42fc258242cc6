/** `check --all`: whether a list has every placement for its N, each once. */

import { InputError } from '../../../runtime/errors.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import { withCommas } from '../../../text/wording.ts';
import type { Arrangement, Base, QueensCheck } from '../../engines/check.ts';
import { noEffort, placementsIn } from '../../engines/listing.ts';
import { findPlacements } from '../../engines/solve.ts';
import { makeBoard, type Placement } from '../../model/board.ts';

/** Enough for N = 15. */
const MOST_PLACEMENTS = 3_000_000;
const MOST_MISSING = 1000;
/** Above this, finding so many would take too long, and one is named. */
const LARGEST_LISTED = 24;

export interface ListedQueensCheck extends QueensCheck {
  /** The number, from 1, of the earlier placement that this one repeats. */
  readonly repeats?: number;
}

export interface QueensCompleteness {
  /** Whether the list has every placement, each once, and nothing else. */
  readonly complete: boolean;
  /** The size of the first valid placement, or else of the first of all. */
  readonly n: number;
  /** The first placements that the list lacks, 1,000 at most. */
  readonly missing: readonly Placement[];
  /** Whether more are missing than those. */
  readonly capped: boolean;
}

export class Checklist {
  /** The size of the first valid placement. */
  n?: number;
  private firstSize = 0;
  private count = 0;
  /** The valid placements of that size, each with the number of its first appearance. */
  private readonly seen = new Map<string, number>();

  constructor(private readonly base: Base) {}

  add({ n, queenAt }: Arrangement, check: QueensCheck): ListedQueensCheck {
    this.count++;
    this.firstSize ||= n;
    if (check.valid) this.n ??= n;
    if (!check.valid || n !== this.n) return check;
    const columns = new Int32Array(n);
    for (let index = 0; index < n; index++) {
      const [row, column] = queenAt(index);
      columns[row] = column;
    }
    const key = columns.join();
    const repeats = this.seen.get(key);
    if (repeats) return { ...check, repeats };
    if (this.seen.set(key, this.count).size > MOST_PLACEMENTS)
      throw new InputError(
        `a list can be checked for completeness up to ${withCommas(MOST_PLACEMENTS)} placements`,
      );
    return check;
  }

  *end(): Pausable<QueensCompleteness> {
    const n = this.n ?? this.firstSize;
    if (n === 0) throw new InputError('found no placement, so N is not known');
    const most = n > LARGEST_LISTED ? 1 : MOST_MISSING;
    const missing: Placement[] = [];
    for (const batch of findPlacements(makeBoard(n), {}, noEffort())) {
      for (const placement of placementsIn(batch, n)) {
        if (this.seen.has(placement.join())) continue;
        if (missing.length === most) return { complete: false, n, missing, capped: true };
        missing.push(Array.from(placement, (column) => column + this.base));
      }
      yield 'paused';
    }
    return { complete: missing.length === 0 && this.seen.size === this.count, n, missing, capped: false };
  }
}
