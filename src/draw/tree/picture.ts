import { counted } from '../../text/wording.ts';
import { treeDot } from './dot.ts';
import type { TreeRecorder } from './recorder.ts';
import type { TreePainter } from './style.ts';
import { pixelsAcross, treeSvg } from './svg.ts';
import type { TreePicture } from './tree-picture.ts';

export const TREE_FORMATS = ['svg', 'dot'] as const;

/** A wider picture cannot be read when it is shrunk to a screen. The whole tree of 4 queens fits. */
const READABLE_PIXELS = 3000;

export type TreeFormat = (typeof TREE_FORMATS)[number];

/** Hears the steps of a search, and then draws its tree. */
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
