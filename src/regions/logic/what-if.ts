/** Supposes a queen on a square, and follows it for a few moves to a contradiction. */

import type { Deadline } from '../../runtime/deadline.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import type { RegionPosition } from '../model/position.ts';
import { groupSize, shortagesIn, type UnitGroup } from './groups.ts';
import type { RegionMove } from './move.ts';
import { applyMove, directMove, emptyUnit, lastSquare } from './techniques.ts';

/** A what-if that needs more moves than this is trial and error. */
const MOST_CONSEQUENCES = 5;
/** The most moves that are tried. `neededMoves` then drops those that the contradiction does not need. */
const MOST_FOLLOWED = 12;

/** A what-if after which the player is still stuck counts as this much more effort. */
const IDLE_COST = 4;

type MoveFinder = (position: RegionPosition) => RegionMove | undefined;

/** The shortest what-if that helps. One that only places queens is preferred, as it can be followed in the head. */
export function* whatIf(position: RegionPosition, deadline: Deadline): Pausable<RegionMove | undefined> {
  for (const findMove of [lastSquare, directMove]) {
    let best: RegionMove | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const square of position.openWhere(() => -1)) {
      deadline.check();
      yield 'paused';
      const move = refute(position, square, findMove);
      if (!move || effortOf(move) >= least) continue;
      const cost = effortOf(move) + (leadsOn(position, move) ? 0 : IDLE_COST);
      if (cost < least) [best, least] = [move, cost];
    }
    if (best) return best;
  }
  return undefined;
}

function leadsOn(position: RegionPosition, move: RegionMove): boolean {
  const after = position.copy();
  applyMove(after, move);
  return directMove(after) !== undefined;
}

/** How many units the player has to look at. */
const effortOf = ({ group, consequences = [] }: RegionMove): number =>
  consequences.reduce((sum, move) => sum + groupSize(move.group), groupSize(group));

/** The smallest group with too little room. */
export const contradictionIn = (position: RegionPosition): UnitGroup | undefined =>
  emptyUnit(position) ?? shortagesIn(position).sort((a, b) => groupSize(a) - groupSize(b))[0];

function refute(start: RegionPosition, square: number, findMove: MoveFinder): RegionMove | undefined {
  const position = start.copy();
  position.place(square);
  const moves: RegionMove[] = [];
  const positions = [position.copy()];
  let group = contradictionIn(position);
  while (!group) {
    const move = moves.length < MOST_FOLLOWED ? findMove(position) : undefined;
    if (!move) return undefined;
    applyMove(position, move);
    moves.push(move);
    positions.push(position.copy());
    group = contradictionIn(position);
  }
  const consequences = neededMoves(moves, positions, group);
  if (consequences.length > MOST_CONSEQUENCES) return undefined;
  return { technique: 'what-if', group, crosses: [square], consequences };
}

/**
 * Working back from an argument about `goal`, the moves that closed a square which it or a later move needs
 * closed. There is a position before each move, and one after the last.
 */
export function neededMoves(
  moves: readonly RegionMove[],
  positions: readonly RegionPosition[],
  goal: UnitGroup,
): RegionMove[] {
  const [first] = positions;
  const mustBeClosed = new Set<number>();
  function relyOn({ kind, units, coverKind, covers }: UnitGroup, position: RegionPosition): void {
    const uncovered = first.openWhere(
      (row) => first.columnsOf(kind, units, row) & ~first.columnsOf(coverKind, covers, row),
    );
    for (const square of uncovered) if (!position.isOpen(square)) mustBeClosed.add(square);
  }

  relyOn(goal, positions[moves.length]);
  const needed: RegionMove[] = [];
  for (let at = moves.length - 1; at >= 0; at--) {
    const closed = positions[at].openWhere((row) => ~positions[at + 1].open[row]);
    if (!closed.some((square) => mustBeClosed.has(square))) continue;
    needed.unshift(moves[at]);
    relyOn(moves[at].group, positions[at]);
  }
  return needed;
}
