/** Chooses the shapes of cages on a grid that is already full. */

import type { Random } from '../../../runtime/random.ts';
import type { Cells } from '../../model/cells.ts';
import { digitBit, type Grid } from '../../model/puzzle.ts';
import type { Partitioner, Parts } from './partition.ts';

const MOST_CAGE_CELLS = 5;

export class CageCutter {
  constructor(
    private readonly partitioner: Partitioner,
    private readonly solution: Grid,
    private readonly random: Random,
    /** Very low and very high sums have few combinations. */
    private readonly favoursExtremes: boolean,
  ) {}

  /** Gathers the single cells among `cells` into cages, each of a size drawn from `sizes`. A few may be left over. */
  filled(start: Parts, cells: Cells, sizes: readonly number[]): Parts {
    const { random } = this;
    let cages = start;
    for (let open = random.shuffle(cells.filter((cell) => start[cell].length === 1)); open.length > 0; ) {
      const first = this.tightest(cages, open);
      const wanted = sizes[random.below(sizes.length)];
      while (cages[first].length < wanted) {
        const next = this.grown(cages, first, 1);
        if (!next) break;
        cages = next;
      }
      if (cages[first].length === 1) cages = this.grown(cages, first) ?? cages;
      open = open.filter((cell) => cell !== first && cages[cell].length === 1);
    }
    return cages;
  }

  /** Cells on an axis of the symmetry go first, and then those in a corner, before their neighbours are all taken. */
  private tightest(cages: Parts, open: Cells): number {
    const { orbitSizes, neighbours } = this.partitioner;
    let tightest = open[0];
    let least = Infinity;
    for (const cell of open) {
      // The size of the orbit outweighs all four neighbours.
      let room = 5 * orbitSizes[cell];
      for (const other of neighbours[cell]) if (cages[other].length === 1) room++;
      if (room >= least) continue;
      tightest = cell;
      least = room;
    }
    return tightest;
  }

  /** Joins the cage of a cell to one beside it, of at most `most` cells, if that can be done without repeating a digit. */
  grown(cages: Parts, cell: number, most = MOST_CAGE_CELLS): Parts | undefined {
    const { partitioner, solution } = this;
    const beside: number[] = [];
    let lean = 0;
    for (const own of cages[cell]) {
      lean += 2 * solution[own] - partitioner.size - 1;
      for (const other of partitioner.neighbours[own])
        if (cages[other] !== cages[cell] && cages[other].length <= most) beside.push(other);
    }
    this.random.shuffle(beside);
    if (this.favoursExtremes && lean !== 0) beside.sort((a, b) => lean * (solution[b] - solution[a]));
    for (const other of beside) {
      const next = partitioner.joined(cages, cell, other);
      if (partitioner.maps.every((map) => this.isCage(next[map[cell]]))) return next;
    }
    return undefined;
  }

  private isCage(cells: Cells): boolean {
    let digits = 0;
    for (const cell of cells) {
      if (digits & digitBit(this.solution[cell])) return false;
      digits |= digitBit(this.solution[cell]);
    }
    return cells.length <= Math.min(MOST_CAGE_CELLS, this.partitioner.size - 1);
  }

  /** Cuts the cages at a cell and beside it afresh. */
  recut(cages: Parts, cell: number, sizes: readonly number[]): Parts {
    const near = [cell, ...this.partitioner.neighbours[cell]];
    const freed = ([] as number[]).concat(...new Set(near.map((own) => cages[own])));
    return this.filled(this.partitioner.dissolved(cages, near), freed, sizes);
  }
}
