/** A drawn search tree, of either puzzle. */
export interface TreePicture {
  /** An SVG or DOT document. */
  readonly text: string;
  /** All the nodes of the search, with the root and those that are folded. */
  readonly nodes: number;
  readonly solutions: number;
  /** The depth below which nodes are folded into counts, if any are. */
  readonly foldedAt?: number;
  /** Says so if the tree was folded for its size. */
  readonly note?: string;
}
