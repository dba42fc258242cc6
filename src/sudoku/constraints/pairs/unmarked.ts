import { type CellPair, neighbourPairs } from '../../model/cells.ts';
import type { LayoutView } from '../layout-view.ts';

/** The neighbours that have no constraint of these types between them. A negative constraint speaks of those. */
export function unmarkedPairs({ size, constraints }: LayoutView, types: readonly string[]): CellPair[] {
  const keyOf = ([a, b]: readonly number[]): number => Math.min(a, b) * size * size + Math.max(a, b);
  const marked = new Set(
    constraints.flatMap(({ type, cells }) => (cells && types.includes(type) ? keyOf(cells) : [])),
  );
  return neighbourPairs(size).filter((pair) => !marked.has(keyOf(pair)));
}

export const DOTS = ['difference', 'ratio'];
