/** Groups of cells whose digits all differ, and the data from which the kernel fills such a cage. */

import { MAX_VALUES } from '../../../kernels/general.ts';
import { MAX_SETS, setsWithTotal } from '../../constraints/digit-sets.ts';
import type { Cells } from '../../model/cells.ts';

/** The same for the same numbers in any order. */
export const groupKey = (cells: Cells): string => String.fromCharCode(...cells.toSorted((a, b) => a - b));

/** How many cells are tried as the start of the largest group. */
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
    for (let at = 1; at < cells.length; at++) if (!this.differsFromAll(cells[at], cells, at)) return false;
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
        if (this.differsFromAll(cells[at], group, group.length)) group.push(cells[at]);
      }
      if (group.length > largest.length) largest = group;
    }
    return largest;
  }

  /** From the first `count` of the others. */
  private differsFromAll(cell: number, others: Cells, count: number): boolean {
    for (let at = 0; at < count; at++) if (this.table[cell * this.cellCount + others[at]] === 0) return false;
    return true;
  }
}

const LANES = 4;

/** A cage's data, in which value `n` of the label variable stands for the total `least + n`, unless it is too long. */
export function labelByTotal(
  size: number,
  length: number,
  least: number,
  labelCount: number,
): number[] | undefined {
  const sets: number[] = [];
  const labels: number[] = [];
  for (let label = 0; label < labelCount; label++) {
    const ofTotal = setsWithTotal(size, length, least + label);
    if (!ofTotal || sets.length + ofTotal.length > MAX_SETS) return undefined;
    for (const set of ofTotal) {
      sets.push(set);
      labels.push(1 << label);
    }
  }
  return padded(sets, labels);
}

/** A cage's data, in which each set has a label of its own as far as there are enough. */
export function labelBySet(sets: readonly number[]): number[] {
  const share = Math.min(1, MAX_VALUES / sets.length);
  return padded(
    [...sets],
    sets.map((_, at) => 1 << Math.floor(at * share)),
  );
}

function padded(sets: number[], labels: number[]): number[] {
  while (sets.length % LANES !== 0) {
    sets.push(0);
    labels.push(0);
  }
  return sets.concat(labels);
}
