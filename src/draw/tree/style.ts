/** What the pictures of a search tree have in common, and what each puzzle adds to them. */

import { counted } from '../../text/wording.ts';
import type { NodeKind, SearchTree, TreeNode } from './recorder.ts';

/** How one puzzle shows the states of its search. */
export interface TreePainter<State> {
  readonly title: string;
  /** How to read a board in the picture. */
  readonly key: string;
  /** What `pruned` and `dead` mean in this search. */
  readonly meanings: Readonly<Record<'pruned' | 'dead', string>>;
  /** The side of a board in the picture, in pixels. */
  readonly boardSide: number;
  /** SVG that the boards share. */
  readonly definitions: string;
  /** Whether the parent of a state has nothing left to try after it. */
  isLastChild(state: State): boolean;
  /** The choice that led to a state, such as `A7 = 9`. */
  label(state: State): string;
  /** Why a state was pruned, in a few words. */
  reason(state: State): string | undefined;
  /** SVG that fills a square of `boardSide` at the origin. */
  boardMarkup(state: State): string;
  boardLines(state: State): string[];
}

export interface NodeLook {
  /** Written under the board. */
  readonly word: string;
  readonly colour: string;
  readonly fill: string;
  readonly line: 'solid' | 'dashed' | 'dotted' | 'double';
  readonly lineWidth: number;
}

/** Each kind has its own word and line, so that it can be told apart on a photocopy too. */
export const NODE_LOOKS: Readonly<Record<NodeKind, NodeLook>> = {
  pruned: { word: 'pruned', colour: '#b3261e', fill: '#fdf0ee', line: 'dashed', lineWidth: 1.2 },
  dead: { word: 'dead', colour: '#555555', fill: '#e4e4e4', line: 'solid', lineWidth: 1.2 },
  'on-path': { word: '', colour: '#1b6e3c', fill: '#ffffff', line: 'solid', lineWidth: 3 },
  solved: { word: 'solved', colour: '#1b6e3c', fill: '#dcf5e3', line: 'double', lineWidth: 3 },
  unfinished: { word: 'unfinished', colour: '#154a9c', fill: '#ffffff', line: 'dotted', lineWidth: 1.5 },
};

export const meaningsOf = ({ meanings }: TreePainter<never>): Record<NodeKind, string> => ({
  pruned: `pruned: ${meanings.pruned}`,
  dead: `dead: ${meanings.dead}`,
  'on-path': 'on the way to a solution',
  solved: 'solved',
  unfinished: 'unfinished: the search stopped here',
});

/** What is folded below a node. */
export const foldLines = ({ descendants, solutions }: TreeNode<unknown>): string[] => [
  `+${counted(descendants, 'node')}`,
  ...(solutions > 0 ? [counted(solutions, 'solution')] : []),
];

/** `61 nodes with the root, 2 solutions.` */
export function treeSummary({ root, foldedAt, hasOpenPath }: SearchTree<unknown>): string {
  const counts = `${counted(root.descendants + 1, 'node')} with the root, ${counted(root.solutions, 'solution')}.`;
  const stopped = root.isFinished ? '' : ' The search stopped before the end of the tree.';
  const path = hasOpenPath ? ', but for the way to the first solution' : '';
  const folded =
    foldedAt === undefined ? '' : ` Nodes below depth ${foldedAt} are folded into counts${path}.`;
  return counts + stopped + folded;
}
