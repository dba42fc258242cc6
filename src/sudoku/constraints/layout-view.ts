import type { Cells, GridShape } from '../model/cells.ts';

/** What a kind can see of the layout that its constraint is in. */
export interface LayoutView extends GridShape {
  readonly cages: readonly { readonly sum?: number }[];
  readonly constraints: readonly { readonly type: string; readonly cells?: Cells }[];
}
