import type { Cells } from '../../model/cells.ts';

/** The same for the same numbers in any order. */
export const keyOf = (cells: Cells): string => String.fromCharCode(...cells.toSorted((a, b) => a - b));

/** So many cells are each tried as the start of the largest group. */
const SEEDS = 8;

/** Which cells are known to hold different digits. */
export class Differences {
  private readonly table: Uint8Array;

  constructor(private readonly cellCount: number) {
    this.table = new Uint8Array(cellCount * cellCount);
  }

  add(cells: Cells): void {
    for (let at = 0; at < cells.length; at++) {
      const row = cells[at] * this.cellCount;
      for (let other = 0; other < cells.length; other++) if (other !== at) this.table[row + cells[other]] = 1;
    }
  }

  allDiffer(cells: Cells): boolean {
    for (let at = 1; at < cells.length; at++) if (!this.differsFromFirst(cells[at], cells, at)) return false;
    return true;
  }

  /** Divides cells into few groups, in each of which all differ. The largest comes first. */
  groupsOf(cells: Cells): Cells[] {
    const groups: Cells[] = [];
    for (let rest = cells; rest.length > 0; ) {
      const group = this.largestGroup(rest);
      groups.push(group);
      rest = group.length === rest.length ? [] : rest.filter((cell) => !group.includes(cell));
    }
    return groups;
  }

  private largestGroup(cells: Cells): Cells {
    let largest: Cells = [];
    for (let seed = 0; seed < SEEDS && largest.length < cells.length - seed; seed++) {
      const group = [cells[seed]];
      for (let at = seed + 1; at < cells.length; at++) {
        if (this.differsFromFirst(cells[at], group, group.length)) group.push(cells[at]);
      }
      if (group.length > largest.length) largest = group;
    }
    return largest;
  }

  private differsFromFirst(cell: number, others: Cells, count: number): boolean {
    for (let at = 0; at < count; at++) if (this.table[cell * this.cellCount + others[at]] === 0) return false;
    return true;
  }
}
