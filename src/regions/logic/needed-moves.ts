import type { RegionPosition } from '../model/position.ts';
import type { UnitGroup } from './groups.ts';
import type { RegionMove } from './move.ts';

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
