/** The forms of rule that many kinds have in common. Each gives a kind its definition and its encoding. */

import type { CellPair, Cells } from '../model/cells.ts';
import { maskWhere, total } from './digits.ts';
import type { OnCells } from './fields.ts';
import type { Meaning } from './kind.ts';
import type { LayoutView } from './layout-view.ts';
import type { PairRelation } from './model.ts';

export const areEqual: PairRelation = (first, second) => first === second;
export const isLess: PairRelation = (first, second) => first < second;
export const isGreater: PairRelation = (first, second) => first > second;

/** For a kind that says no more than its `houses` and `distinct` sets do. */
export const NO_REPEATS: Meaning<unknown> = {
  conditions: () => [],
  treatsDigitsAlike: () => true,
  encode() {},
};

/** The `objection` of a kind that speaks of boxes. */
export const needsBlocks = (_: unknown, { box, regions }: LayoutView): string | undefined =>
  box || regions ? undefined : 'it needs boxes or regions';

/** The digit in each cell passes a test. */
export function eachCell<Data extends OnCells>(
  allows: (digit: number, constraint: Data) => boolean,
): Meaning<Data> {
  return {
    conditions: (constraint) =>
      constraint.cells.map((cell) => ({ cells: [cell], holds: ([digit]) => allows(digit, constraint) })),
    treatsDigitsAlike: () => false,
    encode(constraint, model) {
      const digits = maskWhere(model.size, (digit) => allows(digit, constraint));
      for (const cell of constraint.cells) model.restrict(cell, digits);
    },
  };
}

/** The digits of some pairs of cells are related. */
export function eachPair<Data>(
  pairsOf: (constraint: Data, layout: LayoutView) => readonly Cells[],
  relationOf: (constraint: Data, size: number) => PairRelation,
): Meaning<Data> {
  return {
    conditions(constraint, layout) {
      const allows = relationOf(constraint, layout.size);
      return pairsOf(constraint, layout).map((cells) => ({ cells, holds: ([a, b]) => allows(a, b) }));
    },
    treatsDigitsAlike: () => false,
    encode(constraint, model, layout) {
      const allows = relationOf(constraint, layout.size);
      for (const [first, second] of pairsOf(constraint, layout)) model.pair(first, second, allows);
    },
  };
}

/** Some groups of cells all have the same sum. */
export function equalTotals<Data>(
  groupsOf: (constraint: Data, layout: LayoutView) => readonly Cells[],
): Meaning<Data> {
  return {
    conditions(constraint, layout) {
      const [shortest, ...others] = groupsOf(constraint, layout).toSorted((a, b) => a.length - b.length);
      return others.map((group) => ({
        cells: [...shortest, ...group],
        holds: (digits) => total(digits.slice(0, shortest.length)) === total(digits.slice(shortest.length)),
      }));
    },
    treatsDigitsAlike: () => false,
    encode: (constraint, model, layout) => model.equalSums(groupsOf(constraint, layout)),
  };
}

/** Each cell of a line with the one that is `distance` further on. */
export function pairsAlong({ cells, loop }: { cells: Cells; loop?: boolean }, distance = 1): CellPair[] {
  if (distance >= cells.length) return [];
  const firsts = loop ? cells : cells.slice(0, -distance);
  return firsts.map((cell, at) => [cell, cells[(at + distance) % cells.length]]);
}

/** Each cell with every later one. */
export const allPairs = (cells: Cells): CellPair[] =>
  cells.flatMap((cell, at) => cells.slice(at + 1).map((later): CellPair => [cell, later]));

/** The pairs of cells that are equally far from the middle of a line. */
export const mirroredPairs = ({ cells }: OnCells): CellPair[] =>
  cells.slice(0, cells.length >> 1).map((cell, at) => [cell, cells[cells.length - 1 - at]]);

export const withoutRepeats = (cells: Cells): Cells => [...new Set(cells)];
