import type { Cells } from '../model/cells.ts';

/** How the generator may set a kind of constraint. It finds the places, and keeps the grid solvable. */
export interface Proposal<Data> {
  /**
   * Where one goes: on a `line` of touching cells, a connected `cage`, a `pair` of neighbours, an `inner-pair` that
   * lies within one box or region, one `cell`, or a whole `row-or-column`.
   */
  readonly shape: 'line' | 'cage' | 'pair' | 'inner-pair' | 'cell' | 'row-or-column';
  /** The fewest and the most cells of a line on a 9x9 grid. */
  readonly lengths?: readonly [fewest: number, most: number];
  /** The constraints that could go there. `digits` are those of a grid that the generator would like to keep. */
  on(cells: Cells, digits: readonly number[]): Data[];
}
