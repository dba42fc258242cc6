/**
 * Groups of units whose open squares lie in few units of another kind. If k regions lie in k rows, those rows have
 * no queen to spare; if in fewer, there is no solution (Hall's theorem). One matching finds all such groups.
 */

import { countBits, lowestBitIndex } from '../../runtime/bits.ts';
import { COLUMN_UNIT, REGION_UNIT, ROW_UNIT, type UnitKind } from '../model/board.ts';
import type { RegionPosition } from '../model/position.ts';

/** Some `units` of one `kind`, and the `covers` of another kind that hold all their open squares. Both are bits. */
export interface UnitGroup {
  readonly kind: UnitKind;
  readonly units: number;
  readonly coverKind: UnitKind;
  readonly covers: number;
}

type KindPair = readonly [kind: UnitKind, coverKind: UnitKind];

/** Those that a player sees most easily come first. The first three are enough to find all that can be crossed out. */
export const KIND_PAIRS: readonly KindPair[] = [
  [REGION_UNIT, ROW_UNIT],
  [REGION_UNIT, COLUMN_UNIT],
  [ROW_UNIT, COLUMN_UNIT],
  [ROW_UNIT, REGION_UNIT],
  [COLUMN_UNIT, REGION_UNIT],
  [COLUMN_UNIT, ROW_UNIT],
];

export const groupSize = ({ units }: UnitGroup): number => countBits(units);

/** Gives each pending unit a cover of its own, by augmenting paths. */
export class CoverMatching {
  /** If there is no matching: a group with one cover too few, and no unit to spare. */
  readonly shortage?: UnitGroup;
  private readonly kind: UnitKind;
  private readonly coverKind: UnitKind;
  private readonly unitOfCover: number[];
  private taken = 0;
  private visited = 0;

  constructor(
    private readonly position: RegionPosition,
    [kind, coverKind]: KindPair,
  ) {
    this.kind = kind;
    this.coverKind = coverKind;
    this.unitOfCover = new Array(position.size).fill(0);
    for (let rest = position.pending[kind]; rest !== 0 && !this.shortage; rest &= rest - 1) {
      this.visited = 0;
      if (!this.augment(lowestBitIndex(rest))) this.shortage = this.groupAround(lowestBitIndex(rest));
    }
  }

  /** For each unit, the smallest group that holds it and has just enough covers, unless that is all of them. */
  tightGroups(): UnitGroup[] {
    const pending = this.position.pending[this.kind];
    const groups: UnitGroup[] = [];
    for (let rest = pending; rest !== 0; rest &= rest - 1) {
      const group = this.groupAround(lowestBitIndex(rest));
      if (group.units !== pending && groups.every(({ units }) => units !== group.units)) groups.push(group);
    }
    return groups;
  }

  private augment(unit: number): boolean {
    const covers = this.position.meets(this.kind, unit, this.coverKind);
    while (covers & ~this.visited) {
      const free = covers & ~this.taken;
      const cover = lowestBitIndex(free || covers & ~this.visited);
      this.visited |= 1 << cover;
      if (!free && !this.augment(this.unitOfCover[cover])) continue;
      this.taken |= 1 << cover;
      this.unitOfCover[cover] = unit;
      return true;
    }
    return false;
  }

  /** A unit, the units that have taken its covers, and so on. */
  private groupAround(start: number): UnitGroup {
    const { position, kind, coverKind } = this;
    let units = 1 << start;
    let covers = position.meets(kind, start, coverKind);
    for (let followed = 0; covers !== followed; ) {
      const cover = lowestBitIndex(covers & ~followed);
      followed |= 1 << cover;
      units |= 1 << this.unitOfCover[cover];
      covers |= position.meets(kind, this.unitOfCover[cover], coverKind);
    }
    return { kind, units, coverKind, covers };
  }
}

/** The open squares that lie in the covers of a group, and not in its units. */
export const outsideGroup = (position: RegionPosition, group: UnitGroup): number[] =>
  position.openWhere(
    (row) =>
      position.columnsOf(group.coverKind, group.covers, row) &
      ~position.columnsOf(group.kind, group.units, row),
  );

/** For each pair of kinds, in order, a group that has too few covers, if there is one. */
export const shortagesIn = (position: RegionPosition): UnitGroup[] =>
  KIND_PAIRS.flatMap((pair) => new CoverMatching(position, pair).shortage ?? []);
