import { LINE, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { equalTotals, mirroredPairs } from '../meanings.ts';

export const zipper: ConstraintKind<OnCells> = {
  name: 'zipper line',
  fields: { cells: LINE },
  ...equalTotals<OnCells>(({ cells }) => {
    const middle = cells.length % 2 === 1 ? [[cells[cells.length >> 1]]] : [];
    return [...middle, ...mirroredPairs({ cells })];
  }),
};

export const zipperForPlayers: KindForPlayers<OnCells> = {
  marks: ({ cells }) => [{ shape: 'line', cells, hue: 'pink', key: 'Z' }],
  sentence: () => 'pairs of digits equally far from its middle have the same sum, which a middle cell holds',
};
