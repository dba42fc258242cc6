import { type CellPair, neighbourPairs } from '../../cells.ts';
import type { Layout } from '../../layout.ts';

/** The neighbours that have no constraint of these types between them. A negative constraint speaks of those. */
export function unmarkedPairs({ size, constraints }: Layout, types: readonly string[]): CellPair[] {
  const keyOf = ([a, b]: readonly number[]): number => Math.min(a, b) * size * size + Math.max(a, b);
  const marked = new Set(
    constraints.flatMap((other) => (types.includes(other.type) && 'cells' in other ? keyOf(other.cells) : [])),
  );
  return neighbourPairs(size).filter((pair) => !marked.has(keyOf(pair)));
}

export const DOTS = ['difference', 'ratio'];
