/** Leaves out the advanced steps that the solve can do without, because what they gave comes later in any case. */

import { LAST_BASIC, rankOf } from '../logic/player/catalogue.ts';
import { advance } from '../logic/player/grade.ts';
import { easiestStep, type SolveContext } from '../logic/player/ladder.ts';
import type { Position } from '../logic/position.ts';
import { isUnconstrained } from '../model/layout.ts';
import { candidatesOf, groundsOf } from './grounds.ts';
import type { Moment, Move } from './moment.ts';

/** Takes a whole solve in the player's style. Under constraints it stays as it is, since each try would take too long. */
export function withoutSpareSteps(moments: readonly Moment[], context: SolveContext): readonly Moment[] {
  const advanced = moments.filter(({ move }) => rankOf(move.technique) > rankOf(LAST_BASIC));
  if (advanced.length < 2 || !isUnconstrained(context.puzzle.layout)) return moments;
  let kept = advanced;
  for (const moment of advanced.toReversed()) {
    const at = kept.indexOf(moment);
    if (finishes(moment.position.copy(), kept.slice(at + 1), context)) kept = kept.toSpliced(at, 1);
  }
  return kept.length < advanced.length ? withBasicSteps(moments[0].position.copy(), kept, context) : moments;
}

function finishes(position: Position, advanced: readonly Moment[], context: SolveContext): boolean {
  for (const moment of advanced) {
    if (!stillHolds(moment, position)) return false;
    position.apply(moment.move);
    advance(position, context, LAST_BASIC);
  }
  return position.solved;
}

/** Whether a move's pattern is there too in a position that has more candidates left. */
const stillHolds = (moment: Moment, position: Position): boolean =>
  groundsOf(moment).every(
    (ground) => candidatesOf(ground, position).length === candidatesOf(ground, moment.position).length,
  );

function withBasicSteps(position: Position, advanced: readonly Moment[], context: SolveContext): Moment[] {
  const moments: Moment[] = [];
  for (let next = 0; !position.solved; ) {
    const move: Move = easiestStep(position, context, LAST_BASIC) ?? advanced[next++].move;
    moments.push({ move, position: position.copy(), style: 'player' });
    position.apply(move);
  }
  return moments;
}
