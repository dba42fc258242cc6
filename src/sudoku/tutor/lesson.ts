/** The moves that solve a puzzle, in either style: those that give its rating, or those that a player would choose. */

import { countBits } from '../../runtime/bits.ts';
import { tablesOf } from '../logic/board.ts';
import { BEYOND, TECHNIQUES, type TechniqueName } from '../logic/catalogue.ts';
import { nestedStep } from '../logic/chains/find.late.ts';
import { nextStep } from '../logic/next-step.ts';
import {
  LAST_BASIC,
  LAST_PLACING,
  PLAYER_TECHNIQUE_NAMES,
  type PlayerTechnique,
  rankOf,
} from '../logic/player/catalogue.ts';
import { candidatesKey, chainSize } from '../logic/player/chain-search.ts';
import { constraintRules } from '../logic/player/constraint-steps.ts';
import { advance } from '../logic/player/grade.ts';
import { easiestStep, findSteps, type SolveContext } from '../logic/player/ladder.ts';
import { allCagesOf } from '../logic/player/open-sums.ts';
import type { PlayerStep } from '../logic/player/step.ts';
import type { Position } from '../logic/position.ts';
import type { Rating } from '../logic/rate.ts';
import { hasOwnLinks, hasRules } from '../logic/variants/statements.ts';
import { isClassic, isUnconstrained } from '../model/layout.ts';
import type { Grid, Puzzle } from '../model/puzzle.ts';
import { findForcingNet } from './forcing-net.ts';
import type { Moment, Trial, TutorStyle } from './moment.ts';
import { findSupportedSingle, planRoutine, routineStepOn, type Subject } from './next-digit.ts';

/**
 * Above 9x9, the scale's forcing chains take long to find and run to more links than anybody would follow. Under
 * constraints, which they cannot follow, a forcing net is shorter.
 */
const BELOW_FORCING = TECHNIQUES.nishio.lowest - 1;

export interface LessonContext extends SolveContext {
  /** Tries nested chains before trial and error. */
  readonly full?: boolean;
}

const hasConditions = ({ board }: Position): boolean =>
  allCagesOf(board).length + constraintRules(board).length > 0;

/** Chains cannot follow sums and other constraints, so under those a nested search would be long and mostly in vain. */
const suitsNesting = (position: Position): boolean => position.board.size <= 9 && !hasConditions(position);

/**
 * The rating scale has steps for cages and for rules that keep digits apart, so any other constraint needs the player's.
 * It lacks the rule of 45, so unless a style is `wanted`, cages get the player's too.
 */
export function styleFor({ layout }: Puzzle, wanted?: TutorStyle): TutorStyle {
  if (layout.constraints.length > 0 || constraintRules(tablesOf(layout)).length > 0) return 'player';
  return wanted ?? (allCagesOf(tablesOf(layout)).length > 0 ? 'player' : 'rating');
}

/** The moves from `start` to the puzzle's one solution, each worked out when it is asked for. */
export function* lesson(
  start: Position,
  solution: Grid,
  style: TutorStyle,
  context: LessonContext,
): Generator<Moment, void> {
  const position = start.copy();
  const path = style === 'player' ? new PlayerPath(context, solution) : undefined;
  const ceiling = (): number | undefined =>
    position.board.size > 9 || (path && hasRules(position.board)) ? BELOW_FORCING : undefined;
  const nests = context.full && suitsNesting(position);
  while (!position.solved) {
    const move =
      path?.next(position) ??
      nextStep(position, context.deadline, ceiling()) ??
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

/** The most steps that are tried out in one position, the easiest first. Off the classic grid a try costs far more. */
const MOST_TRIED = { classic: 300, other: 24 };

/** The techniques after this one are long searches in a variant. */
const LAST_QUICK: PlayerTechnique = 'digit-count';

/**
 * How many chains and other long searches a variant may take for one digit, and in all; and for how many a what-if and a
 * guess count. Nobody would read more, and it bounds the time.
 */
const PATIENCE = { onDigit: 110, inAll: 190, whatIf: 4, guess: 40 };

/** What a step costs the reader, besides being one more: for each rank of its technique, and each cell of a chain. */
const EFFORT = { rank: 0.02, chainCell: 0.03 };

/**
 * The steps that a player would choose. Basic steps come easiest first. When they run out, every advanced step that is
 * no harder than the puzzle needs is tried, and the one that opens up the most for its effort is taken.
 */
class PlayerPath {
  /** The hardest technique that the rest of the solve needs, up to the next point where none applies. */
  private ceiling: PlayerTechnique | undefined;

  /** The routine steps that are still to take on the way to the next digit. */
  private plan: Subject[] = [];

  /** Of `PATIENCE`, since the grid has had `filled` digits and in all; and the what-ifs since then. */
  private readonly spent = { filled: 0, onDigit: 0, whatIfs: 0, inAll: 0 };

  constructor(
    private readonly context: SolveContext,
    private readonly solution: Grid,
  ) {}

  /** There is no step where only the forcing chains of the rating scale or trial and error get further. */
  next(position: Position): PlayerStep | undefined {
    const { context, spent } = this;
    if (spent.filled !== position.filledCount)
      Object.assign(spent, { filled: position.filledCount, onDigit: 0, whatIfs: 0 });
    const basic = this.towardsDigit(position) ?? easiestStep(position, context, LAST_BASIC);
    if (basic) return basic;
    const isVariant = !isUnconstrained(context.puzzle.layout);
    if (hasOwnLinks(position.board) || (isVariant && position.board.size > 9)) return this.deepStep(position);
    let step = this.ceiling && mostUseful(position, this.ceiling, context);
    // One step can spoil the pattern of another, so this path may come to need more than the easiest one did.
    if (!step) {
      this.ceiling = widened(advance(position.copy(), context));
      step = mostUseful(position, this.ceiling, context);
    }
    return step ?? (isVariant ? this.whatIf(position) : undefined);
  }

  /**
   * Under constraints or in a large variant, the easiest advanced step or else a what-if: to weigh the steps against each
   * other would take several times as long as to find them. Out of patience, it makes only the quick searches.
   */
  private deepStep(position: Position): PlayerStep | undefined {
    const { spent } = this;
    const isPatient = spent.onDigit < PATIENCE.onDigit && spent.inAll < PATIENCE.inAll;
    const step = isPatient ? this.search(position) : easiestStep(position, this.context, LAST_QUICK);
    const isLong = step && rankOf(step.technique) > rankOf(LAST_QUICK);
    const effort =
      step?.technique === 'forcing-net' ? PATIENCE.whatIf : step ? Number(isLong) : PATIENCE.guess;
    spent.onDigit += effort;
    spent.inAll += effort;
    return step;
  }

  private search(position: Position): PlayerStep | undefined {
    const { context, spent } = this;
    // Chains through sets are slow to seek, and a what-if that has placed nothing seldom opens one.
    const direct = easiestStep(position, context, spent.whatIfs > 0 ? 'grouped-chain' : undefined);
    return direct ?? this.whatIf(position);
  }

  private whatIf(position: Position): PlayerStep | undefined {
    return findForcingNet(position, this.solution, this.context.deadline, this.spent.whatIfs++);
  }

  /** Under cages and constraints: a step that places a digit, or else the next routine one that leads to such a step. */
  private towardsDigit(position: Position): PlayerStep | undefined {
    if (!hasConditions(position)) return undefined;
    const { context } = this;
    const single =
      easiestStep(position, context, LAST_PLACING) ?? findSupportedSingle(position, context.puzzle);
    if (single) {
      this.plan = [];
      return single;
    }
    if (this.plan.length === 0) this.plan = planRoutine(position);
    for (let subject = this.plan.shift(); subject; subject = this.plan.shift()) {
      const step = routineStepOn(subject, position);
      if (step) return step;
    }
    return undefined;
  }
}

/** A player who must follow chains anyway is better served by one good one than by several of the plainest kind. */
const widened = (needed: PlayerTechnique): PlayerTechnique =>
  rankOf(needed) >= rankOf('xy-chain') && rankOf(needed) < rankOf('grouped-chain') ? 'grouped-chain' : needed;

function mostUseful(
  position: Position,
  ceiling: PlayerTechnique,
  context: SolveContext,
): PlayerStep | undefined {
  const before = uncertainty(position);
  const tried = new Set<string>();
  let best: { step: PlayerStep; worth: number } | undefined;
  for (const technique of PLAYER_TECHNIQUE_NAMES.slice(rankOf(LAST_BASIC) + 1, rankOf(ceiling) + 1)) {
    for (const step of findSteps(technique, position, context)) {
      const effect = candidatesKey([...step.placements, ...step.eliminations]);
      if (tried.has(effect)) continue;
      tried.add(effect);
      const after = position.copy();
      // A copy does not know which searches have found nothing so far.
      after.restore(position);
      after.apply(step);
      advance(after, context, LAST_BASIC);
      if (after.solved) return step;
      const worth = (before - uncertainty(after)) / effortOf(step);
      if (!best || worth > best.worth) best = { step, worth };
      if (tried.size === MOST_TRIED[isClassic(context.puzzle.layout) ? 'classic' : 'other']) return best.step;
    }
  }
  return best?.step;
}

/** The logarithm of the ways to pick one candidate in each cell. It values a cell cut to two above one cut to five. */
const uncertainty = ({ candidates }: Position): number =>
  candidates.reduce((sum, digits) => sum + Math.log(countBits(digits) || 1), 0);

function effortOf({ technique, evidence }: PlayerStep): number {
  const cells = evidence.kind === 'inference-chain' ? chainSize(evidence.links) : 0;
  return 1 + EFFORT.rank * (rankOf(technique) - rankOf(LAST_BASIC)) + EFFORT.chainCell * cells;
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
