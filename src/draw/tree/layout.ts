/**
 * A tidy layout, after Reingold and Tilford: each subtree is moved as near to its left siblings as its outline
 * allows, and a parent stands midway over its children. Distances are in columns, each as wide as one node.
 */

import type { TreeNode } from './recorder.ts';

export interface PlacedNode<State> {
  readonly node: TreeNode<State>;
  readonly parent?: PlacedNode<State>;
  /** From 0, at the leftmost node. It need not be whole. */
  readonly column: number;
  readonly depth: number;
}

/** The leftmost and rightmost column of a subtree on each of its levels, measured from its root. */
type Outline = { left: number; right: number }[];

/** Cousins stand a little further apart than siblings, so that families can be told apart. */
const COUSIN_DISTANCE = 1.2;

/** Every node with its place, parents before their children. */
export function layOut<State>(root: TreeNode<State>): PlacedNode<State>[] {
  const offsets = new Map<TreeNode<State>, number>();
  const outline = arrange(root, offsets);
  const placed: PlacedNode<State>[] = [];
  function place(node: TreeNode<State>, column: number, parent?: PlacedNode<State>): void {
    const own = { node, parent, column, depth: parent ? parent.depth + 1 : 0 };
    placed.push(own);
    for (const child of node.children) place(child, column + (offsets.get(child) ?? 0), own);
  }
  place(root, -Math.min(...outline.map(({ left }) => left)));
  return placed;
}

/** Notes in `offsets` how far each node below `node` stands to the right of its parent. */
function arrange<State>(node: TreeNode<State>, offsets: Map<TreeNode<State>, number>): Outline {
  const siblings: Outline = [];
  const columns = node.children.map((child) => {
    const outline = arrange(child, offsets);
    const column = firstFreeColumn(siblings, outline);
    for (const [level, { left, right }] of outline.entries()) {
      siblings[level] = { left: siblings[level]?.left ?? left + column, right: right + column };
    }
    return column;
  });
  const middle = (columns.at(-1) ?? 0) / 2;
  for (const [at, child] of node.children.entries()) offsets.set(child, columns[at] - middle);
  return [
    { left: 0, right: 0 },
    ...siblings.map(({ left, right }) => ({ left: left - middle, right: right - middle })),
  ];
}

/** Where the root of a subtree goes, so that on no level it runs into the subtrees on its left. */
function firstFreeColumn(onTheLeft: Outline, subtree: Outline): number {
  const needed = onTheLeft
    .slice(0, subtree.length)
    .map(({ right }, level) => right - subtree[level].left + (level === 0 ? 1 : COUSIN_DISTANCE));
  return Math.max(0, ...needed);
}
