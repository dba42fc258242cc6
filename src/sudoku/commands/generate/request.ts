/** What the generator can be asked for, and the requests that no puzzle can meet. */

import { InputError } from '../../../runtime/errors.ts';
import { range } from '../../../runtime/range.ts';
import { treatsDigitsAlike } from '../../constraints/index.ts';
import type { Level } from '../../logic/catalogue.ts';
import { isUnconstrained, type Layout, MIN_SIZE, sizeWithArticle } from '../../model/layout.ts';
import type { ClueRange } from './clue-count.ts';
import { KINDS, type PuzzleKind, type SudokuKind } from './kinds.ts';
import { orbitsOf, type Symmetry } from './symmetry.ts';
import type { Target } from './target.ts';

export interface GenerateRequest {
  /** What all the puzzles share. That of a jigsaw has neither boxes nor regions. */
  readonly layout: Layout;
  readonly symmetry: Symmetry;
  readonly seed: number;
  /** At least one, in the order of `KINDS`. */
  readonly kinds?: readonly SudokuKind[];
  /** How a classic 9x9 puzzle must rate. */
  readonly target?: Target;
  /** The level of any other, on the player's scale. */
  readonly level?: Level;
  readonly clues?: ClueRange;
  /** Gives each puzzle made for a target its exact rating, which the search may not have needed. */
  readonly withRatings?: boolean;
}

/** The fewest clues of a plain puzzle with boxes, by size. Each is known from an exhaustive search. */
const FEWEST_CLUES: Readonly<Record<number, number>> = { 4: 4, 6: 8, 8: 14, 9: 17 };
/** With fewer empty cells than this there is one solution whatever the constraints, and singles find it. */
const FEWEST_EMPTY_CELLS = 4;

/** The sizes at which no jigsaw has a symmetry. */
const SIZES_WITHOUT_REGIONS: Partial<Record<Symmetry, readonly number[]>> = {
  // Regions come in fours, but for one round the centre, whose cells come in fours besides any in the very middle.
  rotate90: [6, 7],
  // Some region would be a whole row or column.
  mirror: [5],
  // At 5x5 all five lie on the axis, and none reaches the far corners. At 6x6 three do, and the other three cannot pair off.
  diagonal: [5, 6],
};

/** Throws an `InputError` if it can be seen that no puzzle meets the request. */
export function checkRequest(request: GenerateRequest): void {
  const objection = kindObjection(request) ?? clueObjection(request);
  if (objection) throw new InputError(objection);
}

function kindObjection({ layout, symmetry, kinds, level = 'easy' }: GenerateRequest): string | undefined {
  const { size } = layout;
  if (size === MIN_SIZE && level !== 'easy' && layout.box && !kinds && isUnconstrained(layout))
    return `singles solve every plain 4x4 puzzle, so none is ${level}`;
  if (!kinds?.includes('jigsaw')) return undefined;
  if (SIZES_WITHOUT_REGIONS[symmetry]?.includes(size))
    return `the regions of ${sizeWithArticle(size)} jigsaw cannot have the symmetry ${symmetry}; try rotate180`;
  return undefined;
}

function clueObjection(request: GenerateRequest): string | undefined {
  const { layout, symmetry, clues, kinds, level = 'easy', target } = request;
  if (!clues) return undefined;
  const [fewest, most] = clues;
  const cellCount = layout.size ** 2;
  const asked = `${fewest}${most === fewest ? '' : most === Infinity ? ' or more' : ` to ${most}`} clues`;
  const needed = fewestClues(request);
  if (most < needed) return `no such puzzle has ${asked}: one solution takes at least ${needed}`;
  const needsThought = kinds || level !== 'easy' || (target && target.lowest > 12);
  const room = cellCount - (needsThought ? FEWEST_EMPTY_CELLS : 1);
  if (fewest > room)
    return `no such puzzle has ${asked}: ${sizeWithArticle(layout.size)} grid leaves room for at most ${room}`;
  let counts = new Set([0]);
  for (const { length } of orbitsOf(symmetry, layout.size))
    counts = new Set([...counts].flatMap((count) => [count, count + length]));
  const isPossible = range(room + 1).some(
    (count) => count >= Math.max(fewest, needed) && count <= most && counts.has(count),
  );
  return isPossible ? undefined : `no pattern of ${asked} has the symmetry ${symmetry}`;
}

/** A lower bound. */
function fewestClues({ layout, kinds = [] }: GenerateRequest): number {
  const { size } = layout;
  const [marked, ...others] = kinds
    .filter((kind) => kind !== 'jigsaw')
    .map((kind): PuzzleKind => KINDS[kind]);
  if (others.length > 0 || !treatsDigitsAlike(layout)) return 0;
  if (marked) return marked.fewestClues?.(size) ?? 0;
  // Two digits that are both missing could swap places.
  return (layout.box && isUnconstrained(layout) && FEWEST_CLUES[size]) || size - 1;
}
