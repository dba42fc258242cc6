import { type CellPair, neighbourPairs } from '../../model/cells.ts';
import type { ConstraintKind, Meaning } from '../kind.ts';
import type { LayoutView } from '../layout-view.ts';
import { eachPair } from '../meanings.ts';
import type { PairRelation } from '../model.ts';

/** The neighbours that have no constraint of these types between them. */
function unmarkedPairs({ size, constraints }: LayoutView, types: readonly string[]): CellPair[] {
  const keyOf = ([a, b]: readonly number[]): number => Math.min(a, b) * size * size + Math.max(a, b);
  const marked = new Set(
    constraints.flatMap(({ type, cells }) => (cells && types.includes(type) ? keyOf(cells) : [])),
  );
  return neighbourPairs(size).filter((pair) => !marked.has(keyOf(pair)));
}

/** A negative constraint: neighbours are not related in this way, unless a mark of one of `types` lies between them. */
export const onlyWhereMarked = <Data>(
  types: readonly string[],
  relationOf: (rule: Data) => PairRelation,
): Meaning<Data> & Pick<ConstraintKind<Data>, 'exemptedBy'> => ({
  exemptedBy: types,
  ...eachPair<Data>(
    (_, layout) => unmarkedPairs(layout, types),
    (rule) => {
      const areRelated = relationOf(rule);
      return (a, b) => !areRelated(a, b);
    },
  ),
});

export const DOTS = ['difference', 'ratio'];
