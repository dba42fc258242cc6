/** A search tree of either puzzle as a document: SVG, or DOT for Graphviz. */

import { counted } from '../../text/wording.ts';
import { isFolded, nodeKind, type SearchTree, type TreeNode, type TreeRecorder } from './recorder.ts';
import { foldLines, NODE_LOOKS, type NodeLook, type TreePainter, treeSummary } from './style.ts';
import { pixelsAcross, treeSvg } from './svg.ts';

/** A drawn search tree. */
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

export const TREE_FORMATS = ['svg', 'dot'] as const;

export type TreeFormat = (typeof TREE_FORMATS)[number];

/** A wider picture cannot be read when it is shrunk to a screen. The whole tree of 4 queens fits. */
const READABLE_PIXELS = 3000;

/** Records the steps of a search, and then draws its tree. */
export interface TreeDrawer<Step> {
  add(step: Step): void;
  draw(format: TreeFormat): TreePicture;
}

export function drawerOf<State, Step>(
  recorder: TreeRecorder<State>,
  painter: TreePainter<State>,
  add: (step: Step) => void,
): TreeDrawer<Step> {
  return {
    add,
    draw(format) {
      const tree = recorder.finish(
        painter.isLastChild,
        (root) => pixelsAcross(root, painter) <= READABLE_PIXELS,
      );
      const { root, foldedAt, isTooLarge } = tree;
      const nodes = root.descendants + 1;
      const reason = recorder.hasChosenDepth ? 'too many for one picture' : 'too many to read';
      const advice = recorder.hasChosenDepth ? '' : '; --depth D chooses another';
      const note = `the tree has ${counted(nodes, 'node')}, ${reason}, so it is folded below depth ${foldedAt}${advice}`;
      return {
        text: (format === 'svg' ? treeSvg : treeDot)(tree, painter),
        nodes,
        solutions: root.solutions,
        ...(foldedAt !== undefined && { foldedAt }),
        ...(isTooLarge && { note }),
      };
    },
  };
}

/** The DOT language leaves the layout to Graphviz. */
function treeDot<State>(tree: SearchTree<State>, painter: TreePainter<State>): string {
  const statements: string[] = [];
  let count = 0;

  function add(node: TreeNode<State>, parent?: string): void {
    const name = `n${count++}`;
    const { state } = node;
    const kind = nodeKind(node);
    const look = NODE_LOOKS[kind];
    const lines = [
      painter.label(state),
      ...painter.boardLines(state),
      look.word,
      painter.reason(state) ?? '',
    ];
    statements.push(`${name} [class="${kind}", label=${dotLabel(lines)}, ${attributesOf(look)}];`);
    if (parent) statements.push(`${parent} -> ${name}${node.solutions > 0 ? ' [penwidth=3]' : ''};`);
    if (isFolded(node)) {
      statements.push(`${name}_folded [class="fold", shape=plaintext, label=${dotLabel(foldLines(node))}];`);
      statements.push(`${name} -> ${name}_folded [style=dotted];`);
    }
    for (const child of node.children) add(child, name);
  }

  add(tree.root);
  const settings = [
    `graph [label=${dotLabel([painter.title, treeSummary(tree)])}, labelloc=t, ordering=out, fontname="Helvetica"];`,
    'node [shape=box, fontname="Courier", fontsize=10];',
    'edge [arrowhead=none];',
  ];
  return `digraph search {\n${[...settings, ...statements].map((line) => `  ${line}\n`).join('')}}\n`;
}

function attributesOf({ colour, fill, line, lineWidth }: NodeLook): string {
  const outline = line === 'double' ? 'style=filled, peripheries=2' : `style="filled,${line}"`;
  return `${outline}, color="${colour}", fillcolor="${fill}", penwidth=${lineWidth}`;
}

/** A label of several lines, without the empty ones. */
function dotLabel(lines: readonly string[]): string {
  const escaped = lines.filter((line) => line !== '').map((line) => line.replace(/["\\]/g, '\\$&'));
  return `"${escaped.join('\\n')}"`;
}
