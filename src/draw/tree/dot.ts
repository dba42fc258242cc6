/** A search tree in the DOT language, for Graphviz to lay out. */

import { isFolded, kindOf, type SearchTree, type TreeNode } from './recorder.ts';
import { foldLines, LOOKS, type NodeLook, type TreePainter, treeSummary } from './style.ts';

export function treeDot<State>(tree: SearchTree<State>, painter: TreePainter<State>): string {
  const statements: string[] = [];
  let count = 0;

  function add(node: TreeNode<State>, parent?: string): void {
    const name = `n${count++}`;
    const { state } = node;
    const kind = kindOf(node);
    const look = LOOKS[kind];
    const lines = [
      painter.label(state),
      ...painter.boardLines(state),
      look.word,
      painter.reason(state) ?? '',
    ];
    statements.push(`${name} [class="${kind}", label=${quoted(lines)}, ${attributesOf(look)}];`);
    if (parent) statements.push(`${parent} -> ${name}${node.solutions > 0 ? ' [penwidth=3]' : ''};`);
    if (isFolded(node)) {
      statements.push(`${name}_folded [class="fold", shape=plaintext, label=${quoted(foldLines(node))}];`);
      statements.push(`${name} -> ${name}_folded [style=dotted];`);
    }
    for (const child of node.children) add(child, name);
  }

  add(tree.root);
  const settings = [
    `graph [label=${quoted([painter.title, treeSummary(tree)])}, labelloc=t, ordering=out, fontname="Helvetica"];`,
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
function quoted(lines: readonly string[]): string {
  const escaped = lines.filter((line) => line !== '').map((line) => line.replace(/["\\]/g, '\\$&'));
  return `"${escaped.join('\\n')}"`;
}
