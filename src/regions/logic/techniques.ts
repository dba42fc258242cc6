/** The deductions that a player makes without supposing anything. */

import { hasOneBit, lowestBitIndex } from '../../runtime/bits.ts';
import { COLUMN_UNIT, REGION_UNIT, ROW_UNIT, UNIT_KINDS, type UnitKind } from '../model/board.ts';
import type { RegionPosition } from '../model/position.ts';
import { CoverMatching, groupSize, KIND_PAIRS, outsideGroup, type UnitGroup } from './groups.ts';
import type { RegionLevel, RegionMove } from './move.ts';

/** A single unit, which needs no covers. */
export const loneUnit = (kind: UnitKind, index: number): UnitGroup => ({
  kind,
  units: 1 << index,
  coverKind: kind,
  covers: 0,
});

/** The first pending unit whose open squares pass a test on the units of the other two kinds that they lie in. */
function findUnit(
  position: RegionPosition,
  passes: (some: number, others: number) => boolean,
): UnitGroup | undefined {
  for (const kind of UNIT_KINDS) {
    for (let rest = position.pending[kind]; rest !== 0; rest &= rest - 1) {
      const index = lowestBitIndex(rest);
      const some = position.meets(kind, index, kind === ROW_UNIT ? REGION_UNIT : ROW_UNIT);
      const others = position.meets(kind, index, kind === COLUMN_UNIT ? REGION_UNIT : COLUMN_UNIT);
      if (passes(some, others)) return loneUnit(kind, index);
    }
  }
  return undefined;
}

/** A unit that has no queen, and no square left for one. */
export const emptyUnit = (position: RegionPosition): UnitGroup | undefined =>
  findUnit(position, (some) => some === 0);

export function lastSquare(position: RegionPosition): RegionMove | undefined {
  const group = findUnit(position, (some, others) => hasOneBit(some) && hasOneBit(others));
  if (!group) return undefined;
  const [queen] = position.openIn(group.kind, group.units);
  return { technique: 'last-square', group, queen, crosses: [] };
}

function confined(position: RegionPosition): RegionMove | undefined {
  for (const [kind, coverKind] of KIND_PAIRS) {
    for (let rest = position.pending[kind]; rest !== 0; rest &= rest - 1) {
      const covers = position.meets(kind, lowestBitIndex(rest), coverKind);
      if (!hasOneBit(covers) || hasOneBit(position.meets(coverKind, lowestBitIndex(covers), kind))) continue;
      const group = { kind, units: rest & -rest, coverKind, covers };
      return { technique: 'confined', group, crosses: outsideGroup(position, group) };
    }
  }
  return undefined;
}

/** The smallest group that crosses something out. */
function smallestGroup(position: RegionPosition): RegionMove | undefined {
  let best: RegionMove | undefined;
  for (const pair of KIND_PAIRS) {
    const matching = new CoverMatching(position, pair);
    if (matching.shortage) return undefined;
    for (const group of matching.tightGroups()) {
      if (best && groupSize(group) >= groupSize(best.group)) continue;
      const crosses = outsideGroup(position, group);
      if (crosses.length > 0) best = { technique: 'group', group, crosses };
    }
    if (best && groupSize(best.group) === 2) break;
  }
  return best;
}

/** The open squares from which a queen would rule out all of these. */
export function attackersOfAll(position: RegionPosition, squares: readonly number[]): number[] {
  return position.openWhere((row) => {
    let columns = position.open[row];
    for (let at = 0; at < squares.length && columns !== 0; at++)
      columns &= position.attackedBy(squares[at], row);
    return columns;
  });
}

/** Of the units that some square would empty, that with the fewest squares left. */
function wouldEmpty(position: RegionPosition): RegionMove | undefined {
  let best: RegionMove | undefined;
  let fewest = Number.POSITIVE_INFINITY;
  for (const kind of UNIT_KINDS) {
    for (let rest = position.pending[kind]; rest !== 0 && fewest > 2; rest &= rest - 1) {
      const squares = position.openIn(kind, rest & -rest);
      const crosses = squares.length < fewest ? attackersOfAll(position, squares) : [];
      if (crosses.length === 0) continue;
      best = { technique: 'would-empty', group: loneUnit(kind, lowestBitIndex(rest)), crosses };
      fewest = squares.length;
    }
  }
  return best;
}

/** The easiest move that is no harder than `level`. No unit of the position may be empty. */
export function directMove(position: RegionPosition, level: RegionLevel = 'hard'): RegionMove | undefined {
  const easy = lastSquare(position) ?? confined(position);
  if (easy || level === 'easy') return easy;
  const group = smallestGroup(position);
  if (group && groupSize(group.group) === 2) return group;
  return wouldEmpty(position) ?? (level === 'medium' ? undefined : group);
}

export function applyMove(position: RegionPosition, { queen, crosses }: RegionMove): void {
  if (queen !== undefined) position.place(queen);
  for (const square of crosses) position.close(square);
}
