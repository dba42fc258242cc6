/** A search tree of either puzzle as a document: SVG, DOT for Graphviz, or a page that steps through it. */

import { counted } from '../../text/wording.ts';
import { MOST_STEPS, type SearchNarrator, searchPage } from './page.ts';
import { isFolded, nodeKind, type SearchTree, type TreeNode, TreeRecorder } from './recorder.ts';
import { foldLines, NODE_LOOKS, type NodeLook, type TreePainter, treeSummary } from './style.ts';
import { pixelsAcross, treeSvg } from './svg.ts';

/** A drawn search tree. */
export interface TreePicture {
  /** An SVG, DOT or HTML document. */
  readonly text: string;
  /** All the nodes of the search, with the root and those that are folded. */
  readonly nodes: number;
  readonly solutions: number;
  /** The depth below which nodes are folded into counts, if any are. */
  readonly foldedAt?: number;
  /** Says so if the tree was folded, or the page cut short, for its size. */
  readonly note?: string;
}

export const TREE_FORMATS = ['svg', 'dot', 'html'] as const;

export type TreeFormat = (typeof TREE_FORMATS)[number];

/** A wider picture cannot be read when it is shrunk to a screen. The whole tree of 4 queens fits. */
const READABLE_PIXELS = 3000;

export interface TreeSettings {
  /** `svg` by default. `html` is one page that steps through the search. */
  readonly format?: TreeFormat;
  /** Folds what lies deeper into counts. By default only a tree that is too large to read is folded. */
  readonly depth?: number;
}

/** How one puzzle shows its search. */
interface SearchViews<State> {
  readonly painter: TreePainter<State>;
  readonly narrator: SearchNarrator<State>;
  /** The most nodes in a picture that is not asked to go to some depth. */
  readonly readableNodes: number;
}

/** Records the steps of a search, and then draws its tree. */
export interface TreeDrawer<Step> {
  add(step: Step): void;
  draw(): TreePicture;
}

export function drawerOf<State, Step>(
  rootState: State,
  { painter, narrator, readableNodes }: SearchViews<State>,
  { format = 'svg', depth }: TreeSettings,
  record: (recorder: TreeRecorder<State>, step: Step) => void,
): TreeDrawer<Step> {
  // Each node takes at least one step of a page.
  const limits = format === 'html' ? { firstNodes: MOST_STEPS + 1 } : { readableNodes };
  const recorder = new TreeRecorder(rootState, { ...limits, depth });

  function picture(tree: SearchTree<State>): Pick<TreePicture, 'text' | 'note'> {
    const text = (format === 'svg' ? treeSvg : treeDot)(tree, painter);
    if (!tree.isTooLarge) return { text };
    const size = `the tree has ${counted(tree.root.descendants + 1, 'node')}`;
    const fold = `so it is folded below depth ${tree.foldedAt}`;
    if (depth !== undefined) return { text, note: `${size}, too many for one picture, ${fold}` };
    const path = tree.hasOpenPath ? ', but for the way to the first solution' : '';
    return { text, note: `${size}, too many to read, ${fold}${path}; --depth D chooses another` };
  }

  return {
    add: (step) => record(recorder, step),
    draw() {
      const tree = recorder.finish(
        painter.isLastChild,
        (root) => pixelsAcross(root, painter) <= READABLE_PIXELS,
      );
      const { root, foldedAt } = tree;
      const { text, note } = format === 'html' ? searchPage(tree, narrator) : picture(tree);
      return {
        text,
        nodes: root.descendants + 1,
        solutions: root.solutions,
        ...(foldedAt !== undefined && { foldedAt }),
        ...(note && { note }),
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
      `#${node.number}`,
      painter.label(state),
      ...evenLines(painter.boardLines(state)),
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

/** Graphviz centres each line, so those of a board must be equally long. */
const evenLines = (lines: readonly string[]): string[] =>
  lines.map((line) => line.padEnd(Math.max(...lines.map(({ length }) => length))));

function attributesOf({ colour, fill, line, lineWidth }: NodeLook): string {
  const outline = line === 'double' ? 'style=filled, peripheries=2' : `style="filled,${line}"`;
  return `${outline}, color="${colour}", fillcolor="${fill}", penwidth=${lineWidth}`;
}

/** A label of several lines, without the empty ones. */
function dotLabel(lines: readonly string[]): string {
  const escaped = lines.filter((line) => line !== '').map((line) => line.replace(/["\\]/g, '\\$&'));
  return `"${escaped.join('\\n')}"`;
}
