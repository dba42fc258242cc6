/** Leaves out of a path the eliminations that nothing later rests on. */

import { isPlayerTechnique } from '../logic/player/catalogue.ts';
import { type SolveContext, stepsOf } from '../logic/player/ladder.ts';
import type { Position } from '../logic/position.ts';
import type { Candidate } from '../logic/step.ts';
import { digitBit } from '../model/puzzle.ts';
import { groundsOf } from './grounds.ts';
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
    for (const ground of groundsOf(moment)) {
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
  if (isSame || eliminations.length === 0 || !isPlayerTechnique(technique)) return move;
  const isOwn = ({ cell, digit }: Candidate): boolean =>
    eliminations.some((own) => own.cell === cell && own.digit === digit);
  const fuller = stepsOf(technique, position, context).find(
    (step) =>
      step.eliminations.filter(isOwn).length === eliminations.length &&
      step.eliminations.every((gone) => isOwn(gone) || wasRemoved(gone)),
  );
  return fuller ?? move;
}
