/** The tree of a depth-first search, recorded as the search walks it. It serves both puzzles. */

export interface TreeNode<State> {
  readonly state: State;
  /** Empty if the node is a leaf, or if what lies below it is folded. */
  children: TreeNode<State>[];
  /** How the search ended at a leaf. */
  ending?: 'pruned' | 'solved';
  /** False if the search stopped before it had seen everything below the node. */
  isFinished: boolean;
  /** The number of nodes below this one, folded or not. */
  descendants: number;
  /** The number of solutions at this node and below it. */
  solutions: number;
}

export interface SearchTree<State> {
  readonly root: TreeNode<State>;
  /** The depth below which the tree is folded, if it is. The root has depth 0. */
  readonly foldedAt?: number;
  /** The tree is folded for its size, higher up than was asked. */
  readonly isTooLarge: boolean;
}

export type NodeKind = 'pruned' | 'dead' | 'solved' | 'on-path' | 'unfinished';

export function nodeKind({ ending, solutions, isFinished }: TreeNode<unknown>): NodeKind {
  if (ending) return ending;
  if (solutions > 0) return 'on-path';
  return isFinished ? 'dead' : 'unfinished';
}

export const isFolded = (node: TreeNode<unknown>): boolean =>
  node.descendants > 0 && node.children.length === 0;

/** However deep a picture is asked to go, viewers cannot open one with many more nodes than this. */
const MOST_NODES = 20_000;

/**
 * Keeps the top levels of a tree, and only counts the rest. Whenever it holds too many nodes it folds its deepest
 * level, so a search of any length takes little memory.
 */
export class TreeRecorder<State> {
  readonly hasChosenDepth: boolean;
  /** From the root to the node that the search is at. */
  private readonly path: TreeNode<State>[] = [];
  /** The nodes that are kept, by depth. */
  private readonly levels: TreeNode<State>[][] = [];
  private readonly mostNodes: number;
  private keptNodes = 0;
  private keptDepth: number;
  private isTooLarge = false;
  /** The state of the node that the search left last. */
  private left?: State;

  /** Without a `depth`, it keeps as many whole levels as have `readableNodes` nodes in all. */
  constructor(rootState: State, readableNodes: number, depth?: number) {
    this.hasChosenDepth = depth !== undefined;
    this.mostNodes = this.hasChosenDepth ? MOST_NODES : readableNodes;
    this.keptDepth = depth ?? Number.POSITIVE_INFINITY;
    this.enter(rootState);
  }

  /** The state of the node that the search is at. */
  get state(): State {
    return this.current.state;
  }

  /** Goes down to a new child. */
  enter(state: State): void {
    const node: TreeNode<State> = { state, children: [], isFinished: false, descendants: 0, solutions: 0 };
    const depth = this.path.length;
    if (depth <= this.keptDepth) this.keep(node, depth);
    this.path.push(node);
  }

  /** Says that the current node is a leaf. */
  end(ending: 'pruned' | 'solved'): void {
    this.current.ending = ending;
    if (ending === 'solved') this.current.solutions = 1;
  }

  /** Goes back up to the parent. */
  leave(isFinished = true): void {
    const child = this.path.pop() as TreeNode<State>;
    child.isFinished = isFinished;
    this.left = child.state;
    this.current.descendants += child.descendants + 1;
    this.current.solutions += child.solutions;
  }

  /**
   * Ends the recording. `isLastChild` tells a search that is over from one that stopped between two children. Unless
   * a depth was chosen, levels are folded until the tree `fits`.
   */
  finish(
    isLastChild: (state: State) => boolean,
    fits: (root: TreeNode<State>) => boolean = () => true,
  ): SearchTree<State> {
    const [root] = this.path;
    root.isFinished =
      root.ending !== undefined ||
      (this.path.length === 1 && this.left !== undefined && isLastChild(this.left));
    while (this.path.length > 1) this.leave(false);
    while (!this.hasChosenDepth && this.canFold && !fits(root)) this.foldDeepestLevel();
    const foldedAt = root.descendants + 1 > this.keptNodes ? this.keptDepth : undefined;
    return { root, foldedAt, isTooLarge: this.isTooLarge };
  }

  private get current(): TreeNode<State> {
    return this.path[this.path.length - 1];
  }

  /** The root's children stay, however many they are: a root alone would show nothing of the search. */
  private get canFold(): boolean {
    return this.levels.length > 2;
  }

  private keep(node: TreeNode<State>, depth: number): void {
    this.path.at(-1)?.children.push(node);
    this.levels[depth] ??= [];
    this.levels[depth].push(node);
    this.keptNodes++;
    if (this.keptNodes > this.mostNodes && this.canFold) this.foldDeepestLevel();
  }

  private foldDeepestLevel(): void {
    this.keptNodes -= this.levels.pop()?.length ?? 0;
    this.keptDepth = this.levels.length - 1;
    for (const node of this.levels[this.keptDepth]) node.children = [];
    this.isTooLarge = true;
  }
}
