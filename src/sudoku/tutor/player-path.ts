/**
 * The steps that a player would choose. Basic steps come easiest first. When they run out, every advanced step that is
 * no harder than the puzzle needs is tried, and the one that opens up the most for its effort is taken.
 */

import { countBits } from '../../runtime/bits.ts';
import {
  LAST_BASIC,
  PLAYER_TECHNIQUE_NAMES,
  type PlayerTechnique,
  rankOf,
} from '../logic/player/catalogue.ts';
import { chainSize, keyOf } from '../logic/player/chain-search.ts';
import { constraintRules } from '../logic/player/constraint-steps.ts';
import { advance } from '../logic/player/grade.ts';
import { easiestStep, type SolveContext, stepsOf } from '../logic/player/ladder.ts';
import { cagesOf } from '../logic/player/open-sums.ts';
import type { PlayerStep } from '../logic/player/step.ts';
import type { Position } from '../logic/position.ts';
import { isClassic } from '../model/layout.ts';
import { findForcingNet } from './forcing-net.ts';

/** The most steps that are tried out in one position, the easiest first. Off the classic grid a try costs far more. */
const MOST_TRIED = { classic: 300, other: 24 };

/** What a step costs the reader, besides being one more: for each rank of its technique, and each cell of a chain. */
const EFFORT = { rank: 0.02, chainCell: 0.03 };

export class PlayerPath {
  /** The hardest technique that the rest of the solve needs, up to the next point where none applies. */
  private ceiling: PlayerTechnique | undefined;

  constructor(private readonly context: SolveContext) {}

  /** There is no step where only the forcing chains of the rating scale or trial and error get further. */
  next(position: Position): PlayerStep | undefined {
    const { context } = this;
    const basic = easiestStep(position, context, LAST_BASIC);
    if (basic) return basic;
    let step = this.ceiling && mostUseful(position, this.ceiling, context);
    // One step can spoil the pattern of another, so this path may come to need more than the easiest one did.
    if (!step) {
      this.ceiling = widened(advance(position.copy(), context));
      step = mostUseful(position, this.ceiling, context);
    }
    const { board } = position;
    const hasConditions = cagesOf(board).length + constraintRules(board).length > 0;
    return step ?? (hasConditions ? findForcingNet(position, context) : undefined);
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
    for (const step of stepsOf(technique, position, context)) {
      const effect = keyOf([...step.placements, ...step.eliminations]);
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
