import { countBits } from '../../runtime/bits.ts';
import { boardOf } from '../logic/board.ts';
import { BEYOND, TECHNIQUES, type TechniqueName } from '../logic/catalogue.ts';
import { nestedStep } from '../logic/chains/find.late.ts';
import { nextStep } from '../logic/next-step.ts';
import { constraintRules } from '../logic/player/constraint-steps.ts';
import type { SolveContext } from '../logic/player/ladder.ts';
import { cagesOf } from '../logic/player/open-sums.ts';
import type { Position } from '../logic/position.ts';
import type { Rating } from '../logic/rate.ts';
import type { Grid, Puzzle } from '../model/puzzle.ts';
import type { Moment, Trial } from './moment.ts';
import { PlayerPath } from './player-path.ts';
import type { TutorStyle } from './style.ts';

/** Above 9x9, forcing chains take long to find and run to more links than anybody would follow. */
const LARGE_GRID_CEILING = TECHNIQUES.nishio.lowest - 1;

interface LessonContext extends SolveContext {
  /** Tries nested chains before trial and error. */
  readonly full?: boolean;
}

/** Chains cannot follow sums and other constraints, so under those a nested search would be long and mostly in vain. */
const suitsNesting = ({ board }: Position): boolean =>
  board.size <= 9 && cagesOf(board).length + constraintRules(board).length === 0;

/** The moves from `start` to the puzzle's one solution, each worked out when it is asked for. */
export function* lesson(
  start: Position,
  solution: Grid,
  style: TutorStyle,
  context: LessonContext,
): Generator<Moment, void> {
  const position = start.copy();
  const ceiling = position.board.size > 9 ? LARGE_GRID_CEILING : undefined;
  const path = style === 'player' ? new PlayerPath(context) : undefined;
  const nests = context.full && suitsNesting(position);
  while (!position.solved) {
    const move =
      path?.next(position) ??
      nextStep(position, context.deadline, ceiling) ??
      (nests ? nestedStep(position, context.deadline) : undefined) ??
      trial(position, solution);
    yield { move, position: position.copy(), style };
    position.apply(move);
  }
}

function trial({ candidates }: Position, solution: Grid): Trial {
  const widths = Array.from(candidates, (mask) => countBits(mask) || Number.POSITIVE_INFINITY);
  const cell = widths.indexOf(Math.min(...widths));
  return {
    technique: 'trial-and-error',
    rating: BEYOND,
    placements: [{ cell, digit: solution[cell] }],
    eliminations: [],
    evidence: { kind: 'trial' },
  };
}

/** For the steps of the `rating` style, the same as `ratePuzzle` gives. */
export function ratingOf(moments: readonly Moment[], full?: boolean): Rating {
  const steps = moments.flatMap(({ move: { technique, rating } }) =>
    isOnScale(technique) ? { technique, rating } : [],
  );
  const techniques = new Set(steps.map(({ technique }) => technique));
  if (moments.some(({ move }) => move.technique === 'trial-and-error'))
    return { rating: BEYOND, beyond: true, techniques };
  const rating = Math.max(0, ...steps.map((step) => step.rating));
  const firstPlacement = moments.findIndex(({ move }) => move.placements.length > 0);
  const pearl = Math.max(0, ...steps.slice(0, firstPlacement + 1).map((step) => step.rating));
  return {
    rating,
    beyond: false,
    technique: steps.find((step) => step.rating === rating)?.technique,
    techniques,
    ...(full && { pearl, diamond: steps[0]?.rating ?? 0 }),
  };
}

const isOnScale = (technique: string): technique is TechniqueName => Object.hasOwn(TECHNIQUES, technique);

/** The rating scale has steps for cages and for rules that keep digits apart. Any other constraint needs the player's. */
export function styleFor({ layout }: Puzzle, wanted: TutorStyle): TutorStyle {
  return layout.constraints.length > 0 || constraintRules(boardOf(layout)).length > 0 ? 'player' : wanted;
}
