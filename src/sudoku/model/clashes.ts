import { type Constraint, distinctSetsOf } from '../constraints/index.ts';
import { numberOf } from '../constraints/marks.ts';
import type { RuleName } from '../constraints/rules.ts';
import { geometryOf, type House } from './geometry.ts';
import { type Box, defaultBox, type Layout } from './layout.ts';
import { digitBit, digitsIn, type Grid, type Puzzle } from './puzzle.ts';

/** Clues that repeat a digit where the rules forbid it. */
export interface Clash {
  readonly digit: number;
  readonly cells: readonly number[];
  readonly within:
    | Pick<House, 'kind' | 'index'>
    | { readonly kind: 'cage'; readonly index: number }
    | { readonly kind: 'rule'; readonly name: RuleName }
    | { readonly kind: 'constraint'; readonly constraint: Constraint; readonly index: number };
}

export function findClashes(layout: Layout, clues: Grid): Clash[] {
  const clashes: Clash[] = [];
  const examine = (cells: readonly number[], within: Clash['within']): void => {
    for (const digit of repeatedDigits(cells, clues)) {
      clashes.push({ digit, cells: cells.filter((cell) => clues[cell] === digit), within });
    }
  };
  for (const { cells, kind, index } of geometryOf(layout).houses) examine(cells, { kind, index });
  for (const [index, { cells }] of layout.cages.entries()) examine(cells, { kind: 'cage', index });
  for (const name of layout.rules) {
    for (const cells of distinctSetsOf({ type: name }, layout)) examine(cells, { kind: 'rule', name });
  }
  for (const constraint of layout.constraints) {
    for (const cells of distinctSetsOf(constraint, layout)) {
      examine([...new Set(cells)], { kind: 'constraint', constraint, index: numberOf(constraint, layout) });
    }
  }
  return clashes;
}

/** Another shape of box under which the clues would not clash, for a puzzle that has the default shape. */
export function fittingBox({ layout, clues }: Puzzle): Box | undefined {
  const { size, box } = layout;
  // Square boxes have no orientation to get wrong.
  if (!box || box.rows === box.columns || box.rows !== defaultBox(size)?.rows) return undefined;
  const others: Box[] = [{ rows: box.columns, columns: box.rows }];
  for (let rows = 2; rows < size; rows++) if (size % rows === 0) others.push({ rows, columns: size / rows });
  return others.find((other) => findClashes({ ...layout, box: other }, clues).length === 0);
}

function repeatedDigits(cells: readonly number[], clues: Grid): number[] {
  let seen = 0;
  let repeated = 0;
  for (const cell of cells) {
    const bit = clues[cell] === 0 ? 0 : digitBit(clues[cell]);
    repeated |= seen & bit;
    seen |= bit;
  }
  return digitsIn(repeated);
}
