import { firstBits, mirrorImage } from './bit-sets.ts';
import type { Halves } from './halves-counter.ts';
import { HalvesSplit, type PinnedHalves } from './halves-split.ts';

/**
 * The split for an empty board of even size that uses all eight symmetries. Its cases are those of `HalvesSplit`,
 * which uses four.
 *
 * A case says which columns have their queen in the top half, and a solution also says which rows have theirs in the
 * left half. Mirroring it in a long diagonal swaps the two sets. Each set has two ranks, one for each of its ends, and
 * of a solution and its image only the one whose rows rank lower is counted.
 */
export class QuadrantsSplit extends HalvesSplit {
  override readonly name = 'quadrants-1';

  protected override countSolutions({ top }: Halves, rest: PinnedHalves): bigint {
    const { n } = this;
    const pinnedOnLeft = (rest.pinned ?? []).filter(([, column]) => column < n / 2);
    const pinnedRows = pinnedOnLeft.reduce((rows, [row]) => rows | (1 << row), 0);
    const ranks = [rankOfEnd(top.columns, n, true), rankOfEnd(top.columns, n, false)];
    return this.counter.count(rest, {
      leftColumns: firstBits(n / 2),
      rankOf: (isTop, leftRows) => rankOfEnd(leftRows | pinnedRows, n, isTop),
      high: Math.max(...ranks),
      low: Math.min(...ranks),
    });
  }
}

/**
 * Counting from one edge to the middle, bit i says that just one of the lines i and i + 1 is in the set. The other
 * mirrors only swap the ends or take the complement, and so keep the pair of ranks.
 */
function rankOfEnd(lines: number, n: number, isFirstEnd: boolean): number {
  const fromEdge = isFirstEnd ? lines : mirrorImage(lines, n);
  return (fromEdge ^ (fromEdge >>> 1)) & firstBits(n / 2 - 1);
}
