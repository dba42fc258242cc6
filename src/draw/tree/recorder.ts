/** The tree of a depth-first search, recorded as the search walks it. It serves both puzzles. */

export interface TreeNode<State> {
  readonly state: State;
  /** Its place in the order of the visits. The root is 1. */
  readonly number: number;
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
  /** The way to the first solution goes on below `foldedAt`. */
  readonly hasOpenPath: boolean;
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

/** Which nodes are kept. With `firstNodes` they are those that the search visits first, and else whole levels. */
interface RecorderLimits {
  readonly depth?: number;
  /** Without a `depth`, as many levels are kept as have this many nodes in all, and the way to the first solution. */
  readonly readableNodes?: number;
  readonly firstNodes?: number;
}

/**
 * Keeps a part of a tree, and only counts the rest. Whenever it holds too many nodes it folds its deepest level, so a
 * search of any length takes little memory.
 */
export class TreeRecorder<State> {
  /** From the root to the node that the search is at. */
  private readonly path: TreeNode<State>[] = [];
  /** The nodes down to `keptDepth`, by depth. */
  private readonly levels: TreeNode<State>[][] = [];
  /** The way to the first solution. Its nodes keep their children, however deep they lie. */
  private openPath: readonly TreeNode<State>[] = [];
  /** The recorder chooses the depth, and not its caller. */
  private readonly choosesDepth: boolean;
  private readonly mostNodes: number;
  private readonly firstNodes: number;
  private visited = 0;
  private keptNodes = 0;
  private keptDepth: number;
  private isTooLarge = false;
  /** The state of the node that the search left last. */
  private left?: State;

  constructor(rootState: State, { depth, readableNodes, firstNodes }: RecorderLimits) {
    this.choosesDepth = depth === undefined && readableNodes !== undefined;
    this.mostNodes = (this.choosesDepth && readableNodes) || MOST_NODES;
    this.firstNodes = firstNodes ?? Number.POSITIVE_INFINITY;
    this.keptDepth = depth ?? Number.POSITIVE_INFINITY;
    this.enter(rootState);
  }

  /** The state of the node that the search is at. */
  get state(): State {
    return this.current.state;
  }

  /** Goes down to a new child. */
  enter(state: State): void {
    const number = ++this.visited;
    const node: TreeNode<State> = {
      state,
      number,
      children: [],
      isFinished: false,
      descendants: 0,
      solutions: 0,
    };
    const depth = this.path.length;
    const isKept = depth <= this.keptDepth && this.keptNodes < this.firstNodes;
    // Until the search leaves a node, it may turn out to be on the way to a solution.
    if (isKept || this.choosesDepth) this.path.at(-1)?.children.push(node);
    this.path.push(node);
    if (isKept) this.keep(node, depth);
  }

  /** Says that the current node is a leaf. */
  end(ending: 'pruned' | 'solved'): void {
    this.current.ending = ending;
    if (ending === 'pruned') return;
    this.current.solutions = 1;
    if (this.choosesDepth && this.openPath.length === 0) this.openPath = [...this.path];
  }

  /** Goes back up to the parent. */
  leave(isFinished = true): void {
    const child = this.path.pop() as TreeNode<State>;
    child.isFinished = isFinished;
    if (this.path.length >= this.keptDepth) this.fold(child, this.path.length);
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
    while (this.choosesDepth && this.canFold && !fits(root)) this.foldDeepestLevel();
    const hasFold = (node: TreeNode<State>, depth: number): boolean =>
      (depth >= this.keptDepth && isFolded(node)) || node.children.some((child) => hasFold(child, depth + 1));
    if (!hasFold(root, 0)) return { root, isTooLarge: false, hasOpenPath: false };
    const hasOpenPath = this.openPath.length > this.keptDepth + 1;
    return { root, foldedAt: this.keptDepth, isTooLarge: this.isTooLarge, hasOpenPath };
  }

  private get current(): TreeNode<State> {
    return this.path[this.path.length - 1];
  }

  /** The root's children stay, however many they are: a root alone would show nothing of the search. */
  private get canFold(): boolean {
    return this.levels.length > 2;
  }

  private keep(node: TreeNode<State>, depth: number): void {
    this.levels[depth] ??= [];
    this.levels[depth].push(node);
    this.keptNodes++;
    if (this.keptNodes > this.mostNodes && this.canFold) this.foldDeepestLevel();
  }

  private foldDeepestLevel(): void {
    this.keptNodes -= this.levels.pop()?.length ?? 0;
    this.keptDepth = this.levels.length - 1;
    for (const node of this.levels[this.keptDepth]) this.fold(node, this.keptDepth);
    this.isTooLarge = true;
  }

  private fold(node: TreeNode<State>, depth: number): void {
    const mayLeadToSolution = this.choosesDepth && this.path[depth] === node;
    if (!mayLeadToSolution && this.openPath[depth] !== node) node.children = [];
  }
}
