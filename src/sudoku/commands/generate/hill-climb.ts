/**
 * Finds puzzles of a given rating or technique. Small changes to a puzzle keep much of its solving path, so a
 * near miss is worth more than a fresh start: the search climbs from neighbour to neighbour towards the target.
 */

import type { Pausable } from '../../../runtime/pausable.ts';
import type { Random } from '../../../runtime/random.ts';
import { BEYOND, TECHNIQUES } from '../../logic/catalogue.ts';
import { Position } from '../../logic/position.ts';
import { rateWithPauses } from '../../logic/rate.ts';
import { sweepSingles } from '../../logic/techniques/singles.ts';
import { type Grid, puzzleOf } from '../../model/puzzle.ts';
import { roleOf } from '../../tutor/level.ts';
import { type ClueRange, clueCount, withCluesInRange } from './clue-count.ts';
import { CLUE_WEIGHTS } from './clue-weights.ts';
import type { PuzzleGenerator, UniquePuzzle } from './generator.ts';
import type { Target } from './target.ts';

/** Neighbours to try without getting nearer: few from far off, and many when the technique is already in use. */
const NEIGHBOUR_LIMIT = { far: 20, near: 2000, practice: 200 };

/** The distance of a puzzle that uses the wanted technique, but not as its hardest step. */
const NEAR = 1;

/** One attempt, which may fail. */
export function* hillClimb(
  target: Target,
  generator: PuzzleGenerator,
  random: Random,
): Pausable<UniquePuzzle | undefined> {
  // No minimal puzzle is this easy, so clue removal has to stop early.
  if (target.highest === TECHNIQUES['full-house'].highest) {
    return yield* generator.fresh(random, {
      allows: (clues, solution) => meets(target, generator, { clues, solution }),
    });
  }
  const wanted = target.technique ?? target.practice;
  const weights = wanted && CLUE_WEIGHTS[wanted];
  let puzzle = yield* generator.fresh(random, { weights });
  let least = yield* distanceOf(target, generator, puzzle);
  // A long chain can be approached by degrees. A pattern is there or not, so a fresh start is the better bet.
  const isPattern =
    target.practice ?? (target.technique && target.lowest < TECHNIQUES['alternating-chain'].lowest);
  if (isPattern && least > NEAR) return undefined;
  for (
    let idle = 0;
    least > 0 &&
    idle < (least > NEAR ? NEIGHBOUR_LIMIT.far : NEIGHBOUR_LIMIT[target.practice ? 'practice' : 'near']);
    idle++
  ) {
    const next = yield* generator.neighbour(puzzle, random);
    if (next.clues.every((digit, cell) => digit === puzzle.clues[cell])) continue;
    const gap = yield* distanceOf(target, generator, next);
    if (gap < least) idle = 0;
    if (gap <= least) [puzzle, least] = [next, gap];
  }
  return least === 0 ? puzzle : undefined;
}

export function* withRating(
  puzzle: UniquePuzzle,
  { layout, deadline }: PuzzleGenerator,
): Pausable<UniquePuzzle> {
  return { ...puzzle, rating: yield* rateWithPauses(puzzleOf(layout, puzzle.clues), { deadline }) };
}

type Solved = Pick<UniquePuzzle, 'clues' | 'solution'>;

export function* meets(target: Target, generator: PuzzleGenerator, puzzle: Solved): Pausable<boolean> {
  return (yield* distanceOf(target, generator, puzzle)) === 0;
}

/** Whether the target is just that a puzzle needs more than hidden singles, and is still medium. */
export const isPastSingles = ({ lowest, highest, technique }: Target): boolean =>
  lowest === TECHNIQUES['direct-pointing'].lowest &&
  highest >= TECHNIQUES['naked-single'].lowest &&
  !technique;

/**
 * For such a target with a range of clues: any puzzle on which hidden singles get stuck will do to start from, since
 * further clues make it easier. They must leave it stuck, and it is rated only at the end.
 */
export function* paddedPuzzle(
  target: Target,
  range: ClueRange,
  generator: PuzzleGenerator,
  random: Random,
): Pausable<UniquePuzzle | undefined> {
  const afterSingles = (clues: Grid): Grid => {
    const position = Position.of(puzzleOf(generator.layout, clues));
    sweepSingles(position, TECHNIQUES['hidden-single'].highest);
    return position.grid;
  };
  const start = yield* generator.fresh(random);
  let stuck = afterSingles(start.clues);
  if (!stuck.includes(0)) return undefined;
  function staysStuck(clues: Grid): boolean {
    const known = stuck.map((digit, cell) => digit || clues[cell]);
    // A clue where the singles lead anyway changes nothing.
    const further = clueCount(known) === clueCount(stuck) ? stuck : afterSingles(known);
    if (further.includes(0)) stuck = further;
    return stuck === further;
  }
  const { solution } = start;
  const orbits = random.shuffle([...generator.orbits]);
  const clues = yield* withCluesInRange(start.clues, solution, range, orbits, staysStuck, random);
  const isMet = clues && (yield* meets(target, generator, { clues: stuck, solution }));
  return isMet ? { clues, solution, minimal: clues === start.clues } : undefined;
}

/** How far a puzzle is from the target: 0 if it is there. */
function* distanceOf(
  target: Target,
  generator: PuzzleGenerator,
  { clues, solution }: Solved,
): Pausable<number> {
  const { practice } = target;
  const role = practice
    ? roleOf(practice, puzzleOf(generator.layout, clues), solution, generator.deadline)
    : 'hardest';
  if (role === 'hardest') return yield* ratingDistance(target, generator, clues);
  return role === 'used' ? NEAR : NEAR + 1;
}

function* ratingDistance(
  { lowest, highest, technique }: Target,
  { layout, deadline }: PuzzleGenerator,
  clues: Grid,
): Pausable<number> {
  // With no upper bound, it is enough to know that the easier techniques fail.
  const isOpen = highest === BEYOND && !technique;
  const rated = yield* rateWithPauses(puzzleOf(layout, clues), {
    ceiling: isOpen ? lowest - 1 : highest,
    deadline,
  });
  const shortfall = Math.max(0, lowest - rated.rating);
  const fits = shortfall === 0 && (isOpen || !rated.beyond);
  if (fits && (!technique || rated.technique === technique)) return 0;
  if (technique && rated.techniques.has(technique)) return NEAR;
  // A puzzle that is too hard counts as near as one just too easy: its neighbours fall on both sides.
  return NEAR + Math.max(1, shortfall);
}
