/** Shortens a path to the steps that a reader needs. */

import { isAmong } from '../logic/deductions.ts';
import { isPlayerTechnique, LAST_BASIC, rankOf } from '../logic/player/catalogue.ts';
import { advance } from '../logic/player/grade.ts';
import { easiestStep, findSteps, type SolveContext } from '../logic/player/ladder.ts';
import type { Position } from '../logic/position.ts';
import type { Candidate } from '../logic/step.ts';
import { hasOwnLinks } from '../logic/variants/statements.ts';
import { isUnconstrained } from '../model/layout.ts';
import { digitBit } from '../model/puzzle.ts';
import { allGroundsOf, candidatesOfGround, groundsOf } from './grounds.ts';
import type { Moment, Move } from './moment.ts';

/** The placements, the last move, and the moves that those need; each in the position that the reader will have. */
export function neededSteps(moments: readonly Moment[], context: SolveContext): Moment[] {
  if (moments.length === 0) return [];
  const current = moments[0].position.copy();
  return withoutDetours(moments).map((moment) => {
    const position = current.copy();
    const move = moment.style === 'player' ? completed(moment, position, context) : moment.move;
    current.apply(move);
    return { ...moment, move, position };
  });
}

/** Leaves out the eliminations that nothing later rests on. */
export function withoutDetours(moments: readonly Moment[]): Moment[] {
  /** For each cell, the digits that must have been removed by a step. */
  const mustBeGone = new Uint32Array(moments[0].position.grid.length);
  const isNeeded = ({ cell, digit }: Candidate): boolean => (mustBeGone[cell] & digitBit(digit)) !== 0;
  const needed: Moment[] = [];
  for (const moment of moments.toReversed()) {
    const { move, position } = moment;
    if (needed.length > 0 && move.placements.length === 0 && !move.eliminations.some(isNeeded)) continue;
    needed.push(moment);
    const open = openDigits(position);
    for (const ground of allGroundsOf(moment)) {
      if (!('house' in ground))
        mustBeGone[ground.cell] |= open[ground.cell] & ~position.candidates[ground.cell];
      else
        for (const cell of ground.house.cells)
          mustBeGone[cell] |= open[cell] & ~position.candidates[cell] & digitBit(ground.digit);
    }
  }
  return needed.reverse();
}

/** For each empty cell, the digits that no digit on the board rules out. */
function openDigits({ board, grid }: Position): Int32Array {
  return Int32Array.from(grid, (entry, cell) =>
    entry === 0
      ? board.peers[cell].reduce((open, peer) => (grid[peer] ? open & ~digitBit(grid[peer]) : open), -1)
      : 0,
  );
}

/** A pattern may reach candidates that a step now left out had taken first. It then removes those as well. */
function completed({ move, position: original }: Moment, position: Position, context: SolveContext): Move {
  const { technique, eliminations } = move;
  const wasRemoved = (gone: Candidate): boolean => !original.has(gone.cell, gone.digit);
  const isSame = position.candidates.every((digits, cell) => digits === original.candidates[cell]);
  if (isSame || move.placements.length > 0 || !isPlayerTechnique(technique)) return move;
  // Under constraints an advanced search takes too long to repeat.
  if (rankOf(technique) > rankOf(LAST_BASIC) && hasOwnLinks(position.board)) return move;
  const isOwn = (gone: Candidate): boolean => isAmong(gone, eliminations);
  const fuller = findSteps(technique, position, context).find(
    (step) =>
      step.eliminations.filter(isOwn).length === eliminations.length &&
      step.eliminations.every((gone) => isOwn(gone) || wasRemoved(gone)),
  );
  return fuller ?? move;
}

/**
 * Leaves out the advanced steps that a solve can do without, because what they gave comes later in any case. Takes a
 * whole solve in the player's style. Under constraints it stays as it is, since each try would take too long.
 */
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
    (ground) =>
      candidatesOfGround(ground, position).length === candidatesOfGround(ground, moment.position).length,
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
