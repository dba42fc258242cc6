/** A search tree as a picture: the root on top, and each node a card with a label, a board and its outcome. */

import { wrapLine } from '../../text/wording.ts';
import { rounded } from '../shapes.ts';
import { escaped, FONTS } from '../svg.ts';
import { isFolded, type NodeKind, nodeKind, type SearchTree, type TreeNode } from './recorder.ts';
import { foldLines, meaningsOf, NODE_LOOKS, type NodeLook, type TreePainter, treeSummary } from './style.ts';

const MARGIN = 24;
const PADDING = 7;
const COLUMN_GAP = 10;
const LEVEL_GAP = 56;
const LINE_HEIGHT = 14;
const LEGEND_LINE_HEIGHT = 22;
const FOLD_HEIGHT = 58;
/** Of the lines under the title. */
const CAPTION_LETTER_WIDTH = 7.2;
/** Of the small print on a card. */
const LETTER_WIDTH = 6.2;
const DASHES = {
  solid: '',
  double: '',
  dashed: ' stroke-dasharray="5 3"',
  dotted: ' stroke-dasharray="1.5 3"',
};

interface PlacedNode<State> {
  readonly node: TreeNode<State>;
  readonly parent?: PlacedNode<State>;
  /** From 0, at the leftmost node. It need not be whole. */
  readonly column: number;
  readonly depth: number;
}

interface CardSize {
  readonly width: number;
  readonly height: number;
}

const widthOf = (placed: readonly PlacedNode<unknown>[], card: CardSize): number =>
  Math.max(...placed.map(({ column }) => column)) * (card.width + COLUMN_GAP) + card.width;

/** How wide the cards of a tree stand, in pixels. */
export function pixelsAcross<State>(root: TreeNode<State>, painter: TreePainter<State>): number {
  const placed = layOut(root);
  return widthOf(placed, cardSize(placed, painter));
}

export function treeSvg<State>(tree: SearchTree<State>, painter: TreePainter<State>): string {
  const placed = layOut(tree.root);
  const card = cardSize(placed, painter);
  const kinds = new Set(placed.map(({ node }) => nodeKind(node)));
  const top = MARGIN + 88 + kinds.size * LEGEND_LINE_HEIGHT;
  const treeWidth = widthOf(placed, card);
  const captions = [treeSummary(tree), `${painter.key} The numbers give the order of the visits.`];
  const captionWidth = Math.max(...captions.map(({ length }) => length)) * CAPTION_LETTER_WIDTH;
  const width = Math.ceil(Math.max(captionWidth, treeWidth) + 2 * MARGIN);
  // A card's place is the middle of its top edge.
  const xOf = ({ column }: PlacedNode<State>): number =>
    rounded((width - treeWidth + card.width) / 2 + column * (card.width + COLUMN_GAP));
  // Beside an open path, folds hang between the levels, and the edges must pass under them.
  const drop = tree.hasOpenPath ? FOLD_HEIGHT : LEVEL_GAP / 2;
  const yOf = ({ depth }: PlacedNode<State>): number => top + depth * (card.height + drop + LEVEL_GAP / 2);
  const foldHeight = tree.foldedAt === undefined ? 0 : FOLD_HEIGHT;
  const height = Math.max(...placed.map(yOf)) + card.height + foldHeight + MARGIN;

  const edge = (child: PlacedNode<State>): string[] => {
    if (!child.parent) return [];
    const from = `${xOf(child.parent)} ${yOf(child.parent) + card.height}`;
    const bend = `v${drop}H${xOf(child)}v${LEVEL_GAP / 2}`;
    const pen = child.node.solutions > 0 ? penOf(NODE_LOOKS['on-path']) : 'stroke="#888888"';
    return [`<path d="M${from}${bend}" fill="none" stroke-linejoin="round" ${pen}/>`];
  };
  // Siblings share a stretch of their edges, where those that lead to a solution must lie on top.
  const edges = placed
    .toSorted((a, b) => Math.sign(a.node.solutions) - Math.sign(b.node.solutions))
    .flatMap(edge);
  const cards = placed.map(
    (place) =>
      `<g class="node ${nodeKind(place.node)}" transform="translate(${xOf(place)} ${yOf(place)})">${cardMarkup(place.node, card, painter)}</g>`,
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONTS}" font-size="11">`,
    `<title>${escaped(painter.title)}</title>`,
    `<defs>${painter.definitions}</defs>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    `<text x="${MARGIN}" y="${MARGIN + 14}" font-size="18" font-weight="bold">${escaped(painter.title)}</text>`,
    ...captions.map(
      (text, line) =>
        `<text x="${MARGIN}" y="${MARGIN + 36 + 20 * line}" font-size="13">${escaped(text)}</text>`,
    ),
    ...legend(kinds, meaningsOf(painter)),
    ...edges,
    ...cards,
    '</svg>\n',
  ].join('\n');
}

/** All cards have one size, which holds the longest reason and the longest count. */
function cardSize<State>(placed: readonly PlacedNode<State>[], painter: TreePainter<State>): CardSize {
  const nodes = placed.map(({ node }) => node);
  const counts = nodes.filter(isFolded).flatMap(foldLines);
  const longest = counts.reduce((most, { length }) => Math.max(most, length), 0);
  const longestLabel = nodes.reduce((most, { state }) => Math.max(most, painter.label(state).length), 0);
  const width = Math.ceil(
    Math.max(painter.boardSide + 2 * PADDING, longest * LETTER_WIDTH, longestLabel * CAPTION_LETTER_WIDTH),
  );
  const reasons = Math.max(...nodes.map(({ state }) => reasonLines(painter.reason(state), width).length));
  return { width, height: painter.boardSide + (2 + reasons) * LINE_HEIGHT + 2 * PADDING + 4 };
}

const reasonLines = (reason: string | undefined, width: number): string[] =>
  reason ? wrapLine(reason, Math.floor((width - PADDING) / LETTER_WIDTH)) : [];

function cardMarkup<State>(node: TreeNode<State>, card: CardSize, painter: TreePainter<State>): string {
  const { state } = node;
  const look = NODE_LOOKS[nodeKind(node)];
  const boardTop = PADDING + LINE_HEIGHT;
  const wordLine = boardTop + painter.boardSide + LINE_HEIGHT;
  return [
    frame(-card.width / 2, 0, card, look),
    centredLines([painter.label(state)], boardTop - 4, 'font-weight="bold"'),
    `<g transform="translate(${-painter.boardSide / 2} ${boardTop})">${painter.boardMarkup(state)}</g>`,
    centredLines(look.word ? [look.word] : [], wordLine, `font-weight="bold" fill="${look.colour}"`),
    centredLines(reasonLines(painter.reason(state), card.width), wordLine + LINE_HEIGHT, 'font-size="10"'),
    `<text x="5" y="-6" font-size="11" fill="#154a9c" font-weight="bold">#${node.number}</text>`,
    isFolded(node) ? foldMarkup(node, card.height, look) : '',
  ].join('');
}

/** A triangle, the usual sign for a subtree, and what it holds. */
const foldMarkup = (node: TreeNode<unknown>, top: number, look: NodeLook): string =>
  `<path class="fold" d="M0 ${top + 3}l14 20h-28z" fill="${look.fill}" stroke="${look.colour}"/>` +
  centredLines(foldLines(node), top + 38, 'font-size="10"');

const centredLines = (lines: readonly string[], firstBaseline: number, attributes: string): string =>
  lines
    .map(
      (line, at) =>
        `<text y="${firstBaseline + at * LINE_HEIGHT}" text-anchor="middle" ${attributes}>${escaped(line)}</text>`,
    )
    .join('');

const penOf = ({ colour, lineWidth, line }: NodeLook): string =>
  `stroke="${colour}" stroke-width="${lineWidth}"${DASHES[line]}`;

function frame(x: number, y: number, { width, height }: CardSize, look: NodeLook): string {
  const rectangle = `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="5"`;
  if (look.line !== 'double') return `${rectangle} fill="${look.fill}" ${penOf(look)}/>`;
  const wide = penOf({ ...look, lineWidth: 2 * look.lineWidth });
  return `${rectangle} fill="${look.fill}" ${wide}/>${rectangle} fill="none" stroke="#fff" stroke-width="2"/>`;
}

function legend(kinds: ReadonlySet<NodeKind>, meanings: Record<NodeKind, string>): string[] {
  const shown = (Object.keys(NODE_LOOKS) as NodeKind[]).filter((kind) => kinds.has(kind));
  return shown.map((kind, line) => {
    const y = MARGIN + 70 + line * LEGEND_LINE_HEIGHT;
    const sample = frame(MARGIN + 2, y, { width: 26, height: 14 }, NODE_LOOKS[kind]);
    return `${sample}<text x="${MARGIN + 38}" y="${y + 11}" font-size="12">${escaped(meanings[kind])}</text>`;
  });
}

/** The leftmost and rightmost column of a subtree on each of its levels, measured from its root. */
type Outline = { left: number; right: number }[];

/** Cousins stand a little further apart than siblings, so that families can be told apart. */
const COUSIN_DISTANCE = 1.2;

/**
 * Every node with its place, parents before their children. The layout is Reingold and Tilford's: each subtree is
 * moved as near to its left siblings as its outline allows, and a parent stands midway over its children.
 * Distances are in columns, each as wide as one node.
 */
export function layOut<State>(root: TreeNode<State>): PlacedNode<State>[] {
  const offsets = new Map<TreeNode<State>, number>();
  const outline = arrangeSubtree(root, offsets);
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
function arrangeSubtree<State>(node: TreeNode<State>, offsets: Map<TreeNode<State>, number>): Outline {
  const siblings: Outline = [];
  const columns = node.children.map((child) => {
    const outline = arrangeSubtree(child, offsets);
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
