/** A search as a page of steps: the board, the line of the algorithm at work, and the tree as far as it has grown. */

import { counted } from '../../text/wording.ts';
import {
  type PageParts,
  pageEnd,
  pageStart,
  paragraph,
  puzzleArticle,
  type Slide,
} from '../page/page.late.ts';
import { escaped } from '../svg.ts';
import { SEARCH_SCRIPT } from './page-script.ts';
import { SEARCH_STYLE } from './page-style.ts';
import { isFolded, type NodeKind, nodeKind, type SearchTree, type TreeNode } from './recorder.ts';
import { treeSummary } from './style.ts';

export interface SearchSlide extends Slide {
  /** The line of the algorithm that is at work, from 0. */
  readonly line?: number;
}

/** How one puzzle tells its search, node by node. */
export interface SearchNarrator<State> {
  readonly subject: string;
  readonly algorithm: readonly string[];
  readonly minorSteps: string;
  /** SVG that the boards share. */
  readonly definitions?: string;
  /** What a level of the tree stands for, by its depth from 1. */
  levelName(depth: number): string;
  /** A few characters that fit into a node of the tree. */
  tag(state: State): string;
  /** The steps from the choice that makes a node to its first child, or to the outcome of a leaf. */
  arrive(node: TreeNode<State>): Iterable<SearchSlide>;
  /** The step that takes the choice back, if there is one. */
  leave(node: TreeNode<State>): SearchSlide | undefined;
  /** SVG of the board at a node. */
  picture(state: State): string;
}

/** A browser holds every step at once. The whole search for 7 queens fits. */
export const MOST_STEPS = 5000;
const MOST_CHARACTERS = 20e6;

const CONTROLS = `<select id="speed" aria-label="Steps a second">
<option value="1">1/s</option><option value="3" selected>3/s</option><option value="10">10/s</option><option value="50">50/s</option>
</select>
<button id="play" aria-pressed="false">Play</button>
`;

const LEGEND = `<p class="legend"><i class="open"></i>under way <i class="pruned"></i>pruned <i class="dead"></i>dead <i class="on-path"></i>leads to a solution</p>`;

/** The page, with a note if the search is longer than a page holds. */
export function searchPage<State>(
  tree: SearchTree<State>,
  narrator: SearchNarrator<State>,
): { text: string; note?: string } {
  const slides: Slide[] = [];
  let characters = 0;
  let lastNumber = 0;
  let note: string | undefined;
  for (const slide of slidesBelow(tree.root, narrator, 0)) {
    if (slides.length === MOST_STEPS || characters > MOST_CHARACTERS) {
      const nodes = counted(tree.root.descendants + 1, 'node');
      const advice = tree.root.solutions > 1 ? '--one stops at the first solution, and ' : '';
      note = `the tree has ${nodes}, too many for one page, which ends at node ${lastNumber}; ${advice}--depth D folds what lies deeper`;
      break;
    }
    slides.push(slide);
    characters += (slide.picture?.length ?? 0) + slide.after.length;
    lastNumber = Math.max(lastNumber, Number(slide.data?.node));
  }

  const last = slides[slides.length - 1];
  slides.push({
    name: 'The end',
    heading: note ? 'The page ends here, but the search went on' : 'The search is over',
    picture: note || !tree.root.isFinished ? last.picture : narrator.picture(solutionIn(tree.root).state),
    after: paragraph(treeSummary(tree)),
    data: note || !tree.root.isFinished ? { node: last.data?.node } : { node: 1, kind: nodeKind(tree.root) },
  });

  const { subject, minorSteps, algorithm, definitions = '' } = narrator;
  const lines = algorithm.map((line) => `<li>${escaped(line)}</li>`);
  const panels = [
    `<svg class="definitions" aria-hidden="true"><defs>${definitions}</defs></svg>`,
    `<ol id="algorithm" aria-label="The algorithm">${lines.join('')}</ol>`,
    `<div id="growth" aria-hidden="true" hidden><div id="tree"></div>${LEGEND}</div>\n`,
  ];
  const keys = ' A plays and pauses. Click a node of the tree to go to it.';
  const parts: PageParts = {
    minorSteps,
    keys,
    controls: CONTROLS,
    style: SEARCH_STYLE,
    script: SEARCH_SCRIPT,
  };
  // A browser takes many seconds to build thousands of pictures, so they stay text until the script shows them.
  const lazy = slides.map((slide) => ({ ...slide, picture: `<noscript>${slide.picture}</noscript>` }));
  const article = puzzleArticle(1, subject, lazy, panels.join('\n'));
  return { text: pageStart(subject, parts) + article + pageEnd(parts), note };
}

/** The first solution that is not folded away, or else the node itself. */
function solutionIn<State>(node: TreeNode<State>): TreeNode<State> {
  const child = node.children.find(({ solutions }) => solutions > 0);
  return child ? solutionIn(child) : node;
}

/**
 * The steps of a subtree, in the order of the search. The script grows the tree from their data: a node's first step
 * says where it hangs, and a step that has a `kind` changes its look.
 */
function* slidesBelow<State>(
  node: TreeNode<State>,
  narrator: SearchNarrator<State>,
  depth: number,
  parent?: TreeNode<State>,
): Generator<Slide, void> {
  const { state, number, ending } = node;
  const atNode = ({ line, ...slide }: SearchSlide, data: Slide['data'] & { kind?: NodeKind }): Slide => ({
    ...slide,
    before: paragraph(`Node ${number}`, 'number') + (slide.before ?? ''),
    data: { node: number, line, ...data },
  });

  const birth = parent && {
    parent: parent.number,
    tag: narrator.tag(state),
    level: narrator.levelName(depth),
  };
  const arrival = [...narrator.arrive(node)];
  for (const [at, slide] of arrival.entries())
    yield atNode(slide, { ...(at === 0 && birth), kind: at === arrival.length - 1 ? ending : undefined });

  if (isFolded(node)) {
    const counts = `${counted(node.descendants, 'node')} and ${counted(node.solutions, 'solution')}`;
    const slide = {
      heading: 'Folded',
      picture: narrator.picture(state),
      after: paragraph(`Below lie ${counts}.`),
    };
    yield atNode(slide, { kind: nodeKind(node) });
  }
  for (const child of node.children) yield* slidesBelow(child, narrator, depth + 1, node);

  const leaving = parent && node.isFinished && narrator.leave(node);
  if (leaving) yield atNode(leaving, { kind: nodeKind(node) });
}
