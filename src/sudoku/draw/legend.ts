/** Which marks a board shows, and the rules that explain them. */

import { ruleSentence } from '../constraints/describe.ts';
import { type Constraint, constraintsOf, forPlayers } from '../constraints/index.ts';
import type { Mark } from '../constraints/marks.ts';
import type { Layout } from '../model/layout.ts';
import { tagCaptions } from './tags.ts';

export type MarkOf<Shape extends Mark['shape']> = Mark & { readonly shape: Shape };

interface Drawn {
  readonly constraint: Constraint;
  readonly marks: readonly Mark[];
}

const markKey = (mark: Mark): string | undefined => ('key' in mark ? mark.key : undefined);

/** Marks of one family look alike in black and white. */
const familyOf = ({ shape }: Mark): string => (shape === 'arrow' ? 'thin-line' : shape);

/** A mark keeps its key only if another of its family has a different one. */
function drawnConstraints(layout: Layout): Drawn[] {
  const drawn = constraintsOf(layout).map((constraint) => ({
    constraint,
    marks: forPlayers(constraint).marks(constraint, layout),
  }));
  const keys = new Map<string, Set<string | undefined>>();
  for (const mark of drawn.flatMap(({ marks }) => marks).filter(markKey)) {
    keys.set(familyOf(mark), (keys.get(familyOf(mark)) ?? new Set<string | undefined>()).add(markKey(mark)));
  }
  const shown = (mark: Mark): Mark =>
    'key' in mark && mark.shape !== 'cage' && keys.get(familyOf(mark))?.size === 1
      ? { ...mark, key: undefined }
      : mark;
  return drawn.map(({ constraint, marks }) => ({ constraint, marks: marks.map(shown) }));
}

export const marksOf = (layout: Layout): Mark[] => drawnConstraints(layout).flatMap(({ marks }) => marks);

export const marksShaped = <Shape extends Mark['shape']>(
  marks: readonly Mark[],
  ...shapes: Shape[]
): MarkOf<Shape>[] =>
  marks.filter((mark): mark is MarkOf<Shape> => shapes.some((shape) => shape === mark.shape));

/** What a solver must be told. Cages, diagonals and windows alone are known well enough to go without. */
export function ruleCaptions(layout: Layout, withWellKnown = layout.constraints.length > 0): string[] {
  const sentences = drawnConstraints(layout)
    .filter(({ marks }) => marks.length === 0 || withWellKnown)
    .map(({ constraint, marks }) => ruleSentence(constraint, layout, marks.map(markKey).find(Boolean)));
  return [...new Set(sentences), ...tagCaptions(layout, marksShaped(marksOf(layout), 'cage'))];
}
