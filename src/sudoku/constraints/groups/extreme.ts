import { type CellPair, neighbourPairs } from '../../model/cells.ts';
import type { OnCells } from '../fields.ts';
import type { LayoutView } from '../layout-view.ts';

/** Each of the cells with each of its neighbours that is not among them: what a minimum or maximum compares. */
export function borderPairs({ cells }: OnCells, { size }: LayoutView): CellPair[] {
  const inside = new Set(cells);
  return neighbourPairs(size)
    .filter(([a, b]) => inside.has(a) !== inside.has(b))
    .map(([a, b]) => (inside.has(a) ? [a, b] : [b, a]));
}
