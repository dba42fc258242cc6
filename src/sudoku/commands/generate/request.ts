/** The generator's options, the requests that they become, and the checks that refuse what no puzzle can meet. */

import { boundsOf } from '../../../pipeline/checks.ts';
import type { AsyncOptions } from '../../../pipeline/options.ts';
import { InputError } from '../../../runtime/errors.ts';
import { anySeed } from '../../../runtime/random.ts';
import { range } from '../../../runtime/range.ts';
import { treatsDigitsAlike } from '../../constraints/index.ts';
import type { RuleName } from '../../constraints/rules.ts';
import { type Level, TECHNIQUES } from '../../logic/catalogue.ts';
import type { AnyTechnique } from '../../logic/player/catalogue.ts';
import { LARGEST_GRADED_SIZE } from '../../logic/player/grade.ts';
import {
  boxedLayout,
  defaultBox,
  isClassic,
  isUnconstrained,
  type Layout,
  layoutWithRules,
  MIN_SIZE,
  parseBox,
  parseRules,
  sizeWithArticle,
} from '../../model/layout.ts';
import { type ClueRange, USUAL_CLUES } from './clue-count.ts';
import { KIND_NAMES, PUZZLE_KINDS, type PuzzleKind, type SudokuKind } from './kinds.ts';
import { orbitsOf, type Symmetry } from './symmetry.ts';
import { inTenths, type RatingRange, type Target, targetOf } from './target.ts';

export interface GenerateSudokuOptions extends AsyncOptions {
  /** How many puzzles to make of each difficulty; one by default. */
  readonly count?: number;
  /** The same seed and options give the same puzzles. By default a seed is drawn at random. */
  readonly seed?: number;
  /** Several kinds are mixed in each puzzle. */
  readonly kind?: SudokuKind | readonly SudokuKind[];
  /** Several levels are made one after another. */
  readonly difficulty?: Level | readonly Level[];
  /** The number of given digits, or the fewest and the most that will do. */
  readonly clues?: number | readonly [fewest: number, most: number];
  /** A rating such as `7.2`, or the lowest and the highest that will do. */
  readonly rating?: number | readonly [lowest: number, highest: number];
  /** The technique of the hardest step: on the rating scale if that has it, and else on the player's path. */
  readonly technique?: AnyTechnique;
  /** Of the pattern of clues, and of regions, cages, lines and other marks; `none` by default. */
  readonly symmetry?: Symmetry;
  /** By default that of the box, or 9. */
  readonly size?: number;
  /** Rows x columns of a box, such as `3x2`. */
  readonly box?: string;
  readonly rules?: readonly RuleName[];
}

/** The options once checked, for one difficulty. */
export interface GenerateRequest {
  /** What all the puzzles share. That of a jigsaw has neither boxes nor regions. */
  readonly layout: Layout;
  readonly symmetry: Symmetry;
  readonly seed: number;
  /** At least one, in the order of `PUZZLE_KINDS`. */
  readonly kinds?: readonly SudokuKind[];
  /** How a classic 9x9 puzzle must rate. */
  readonly target?: Target;
  /** The level of any other, on the player's scale. */
  readonly level?: Level;
  readonly clues?: ClueRange;
  /** Gives each puzzle made for a target its exact rating, which the search may not have needed. */
  readonly withRatings?: boolean;
}

/** Further clues bring nearly every medium puzzle down to 1.5, which is hardly above easy, unless it is held higher. */
const PAST_SINGLES: RatingRange = { lowest: TECHNIQUES['hidden-single'].highest + 1, highest: Infinity };

/** One request for each difficulty. Throws an `InputError` if any of them cannot be met. */
export function requestsOf(options: GenerateSudokuOptions, withRatings = false): GenerateRequest[] {
  const { rating, technique, symmetry = 'none' } = options;
  const { layout, kinds } = layoutOf(options);
  const seed = options.seed ?? anySeed();
  const clues = options.clues === undefined ? undefined : boundsOf(options.clues);
  const isRated = isClassic(layout) && !kinds;
  const wantsRating = (rating ?? technique) !== undefined;
  if (wantsRating && !isRated)
    throw new InputError('only classic 9x9 puzzles are rated, so only they take a rating or technique');
  if ((kinds ?? options.difficulty) && layout.size > LARGEST_GRADED_SIZE)
    throw new InputError(`only puzzles up to 9x9 take a ${kinds ? 'kind' : 'difficulty'}`);
  const range = rating === undefined ? undefined : inTenths(rating);
  return [...new Set([options.difficulty].flat())].map((level) => {
    const isPadded = level === 'medium' && clues && clues[1] > USUAL_CLUES && !wantsRating;
    const goal = isRated
      ? (level || wantsRating) && {
          target: targetOf({ level, range: isPadded ? PAST_SINGLES : range, technique }),
        }
      : { level };
    const request = { layout, symmetry, seed, kinds, clues, withRatings, ...goal };
    checkRequest(request);
    return request;
  });
}

function layoutOf(options: GenerateSudokuOptions): { layout: Layout; kinds?: SudokuKind[] } {
  const box = options.box === undefined ? undefined : parseBox(options.box);
  const size = options.size ?? (box ? box.rows * box.columns : 9);
  const rules = parseRules(options.rules ?? []);
  const wanted = [options.kind ?? []].flat();
  if (!defaultBox(size) && !rules.includes('no-boxes')) {
    if (wanted.length === 0) {
      const advice = size <= LARGEST_GRADED_SIZE ? '; try the kind jigsaw' : '';
      throw new InputError(`cannot generate ${size}x${size} puzzles, as no box fits that size${advice}`);
    }
    wanted.push('jigsaw');
  }
  const kinds = wanted.length > 0 ? KIND_NAMES.filter((kind) => wanted.includes(kind)) : undefined;
  if (!wanted.includes('jigsaw')) return { layout: boxedLayout(size, box, rules), kinds };
  if (box) throw new InputError('a jigsaw has regions in place of boxes, so it takes a size and no box');
  const misfit = rules.find((rule) => rule === 'no-boxes' || rule === 'disjoint-groups');
  if (misfit) throw new InputError(`cannot generate a jigsaw with the rule ${misfit}`);
  return { layout: layoutWithRules({ size }, rules), kinds };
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
function checkRequest(request: GenerateRequest): void {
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
  const needsThought =
    kinds || level !== 'easy' || (target && target.lowest > TECHNIQUES['hidden-single'].lowest);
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
    .map((kind): PuzzleKind => PUZZLE_KINDS[kind]);
  if (others.length > 0 || !treatsDigitsAlike(layout)) return 0;
  if (marked) return marked.fewestClues?.(size) ?? 0;
  // Two digits that are both missing could swap places.
  return (layout.box && isUnconstrained(layout) && FEWEST_CLUES[size]) || size - 1;
}
