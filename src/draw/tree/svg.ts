/** A search tree as a picture: the root on top, and each node a card with a label, a board and its outcome. */

import { wrapLine } from '../../text/wrap.ts';
import { rounded } from '../shapes.ts';
import { escaped, FONTS } from '../svg.ts';
import { layOut, type PlacedNode } from './layout.ts';
import { isFolded, kindOf, type NodeKind, type SearchTree, type TreeNode } from './recorder.ts';
import { foldLines, LOOKS, meaningsOf, type NodeLook, type TreePainter, treeSummary } from './style.ts';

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
  const kinds = new Set(placed.map(({ node }) => kindOf(node)));
  const top = MARGIN + 76 + kinds.size * LEGEND_LINE_HEIGHT;
  const treeWidth = widthOf(placed, card);
  const captions = [treeSummary(tree), painter.key];
  const captionWidth = Math.max(...captions.map(({ length }) => length)) * CAPTION_LETTER_WIDTH;
  const width = Math.ceil(Math.max(captionWidth, treeWidth) + 2 * MARGIN);
  // A card's place is the middle of its top edge.
  const xOf = ({ column }: PlacedNode<State>): number =>
    rounded((width - treeWidth + card.width) / 2 + column * (card.width + COLUMN_GAP));
  const yOf = ({ depth }: PlacedNode<State>): number => top + depth * (card.height + LEVEL_GAP);
  const foldHeight = tree.foldedAt === undefined ? 0 : FOLD_HEIGHT;
  const height = Math.max(...placed.map(yOf)) + card.height + foldHeight + MARGIN;

  const edge = (child: PlacedNode<State>): string[] => {
    if (!child.parent) return [];
    const from = `${xOf(child.parent)} ${yOf(child.parent) + card.height}`;
    const bend = `v${LEVEL_GAP / 2}H${xOf(child)}v${LEVEL_GAP / 2}`;
    const pen = child.node.solutions > 0 ? penOf(LOOKS['on-path']) : 'stroke="#888888"';
    return [`<path d="M${from}${bend}" fill="none" stroke-linejoin="round" ${pen}/>`];
  };
  // Siblings share a stretch of their edges, where those that lead to a solution must lie on top.
  const edges = placed
    .toSorted((a, b) => Math.sign(a.node.solutions) - Math.sign(b.node.solutions))
    .flatMap(edge);
  const cards = placed.map(
    (place) =>
      `<g class="node ${kindOf(place.node)}" transform="translate(${xOf(place)} ${yOf(place)})">${cardMarkup(place.node, card, painter)}</g>`,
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
  const width = Math.max(painter.boardSide + 2 * PADDING, Math.ceil(longest * LETTER_WIDTH));
  const reasons = Math.max(...nodes.map(({ state }) => reasonLines(painter.reason(state), width).length));
  return { width, height: painter.boardSide + (2 + reasons) * LINE_HEIGHT + 2 * PADDING + 4 };
}

const reasonLines = (reason: string | undefined, width: number): string[] =>
  reason ? wrapLine(reason, Math.floor((width - PADDING) / LETTER_WIDTH)) : [];

function cardMarkup<State>(node: TreeNode<State>, card: CardSize, painter: TreePainter<State>): string {
  const { state } = node;
  const look = LOOKS[kindOf(node)];
  const boardTop = PADDING + LINE_HEIGHT;
  const wordLine = boardTop + painter.boardSide + LINE_HEIGHT;
  return [
    frame(-card.width / 2, 0, card, look),
    centredLines([painter.label(state)], boardTop - 4, 'font-weight="bold"'),
    `<g transform="translate(${-painter.boardSide / 2} ${boardTop})">${painter.boardMarkup(state)}</g>`,
    centredLines(look.word ? [look.word] : [], wordLine, `font-weight="bold" fill="${look.colour}"`),
    centredLines(reasonLines(painter.reason(state), card.width), wordLine + LINE_HEIGHT, 'font-size="10"'),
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
  const shown = (Object.keys(LOOKS) as NodeKind[]).filter((kind) => kinds.has(kind));
  return shown.map((kind, line) => {
    const y = MARGIN + 70 + line * LEGEND_LINE_HEIGHT;
    const sample = frame(MARGIN + 2, y, { width: 26, height: 14 }, LOOKS[kind]);
    return `${sample}<text x="${MARGIN + 38}" y="${y + 11}" font-size="12">${escaped(meanings[kind])}</text>`;
  });
}
