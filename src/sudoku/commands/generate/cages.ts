/** The shapes of a killer's cages, on a grid that is already full. */

import type { Random } from '../../../runtime/random.ts';
import { range } from '../../../runtime/range.ts';
import { total } from '../../constraints/digits.ts';
import type { Cells } from '../../model/cells.ts';
import type { Grid } from '../../model/puzzle.ts';
import { type Partitioner, type PartLabels, partOf } from './partition.ts';

const MOST_CELLS = 5;

export class CageCutter {
  constructor(
    readonly partitioner: Partitioner,
    private readonly solution: Grid,
    private readonly random: Random,
    /** Very low and very high sums have few combinations. */
    private readonly favoursExtremes: boolean,
  ) {}

  /** Gathers the single cells among `cells` into cages, each of a size drawn from `sizes`. A few may be left over. */
  filled(start: PartLabels, cells: Cells, sizes: readonly number[]): PartLabels {
    const { random, partitioner } = this;
    let cages = start;
    const isSingle = (cell: number): boolean => cages.indexOf(cages[cell]) === cages.lastIndexOf(cages[cell]);
    const room = (cell: number): number =>
      partitioner.orbitSizes[cell] * 5 + partitioner.neighbours[cell].filter(isSingle).length;
    // Cells on an axis of the symmetry go first, and then those in a corner, before their neighbours are all taken.
    for (let open = random.shuffle(cells.filter(isSingle)); open.length > 0; ) {
      const rooms = open.map(room);
      const first = open[rooms.indexOf(Math.min(...rooms))];
      const wanted = sizes[random.below(sizes.length)];
      for (let next: PartLabels | undefined = cages; next; ) {
        cages = next;
        next = partOf(cages, first).length < wanted ? this.grown(cages, first, isSingle) : undefined;
      }
      if (isSingle(first)) cages = this.grown(cages, first) ?? cages;
      open = open.filter((cell) => cell !== first && isSingle(cell));
    }
    return cages;
  }

  /** Joins the cage of a cell to one beside it, if that can be done without repeating a digit. */
  grown(cages: PartLabels, cell: number, admits = (_other: number): boolean => true): PartLabels | undefined {
    const { partitioner, solution } = this;
    const pairs = partOf(cages, cell).flatMap((own) =>
      partitioner.neighbours[own].map((other) => [own, other]),
    );
    this.random.shuffle(pairs);
    if (this.favoursExtremes) {
      const lean = total(partOf(cages, cell).map((own) => 2 * solution[own] - partitioner.size - 1));
      pairs.sort(([, a], [, b]) => lean * (solution[b] - solution[a]));
    }
    for (const [own, other] of pairs) {
      if (cages[own] === cages[other] || !admits(other)) continue;
      const next = partitioner.joined(cages, own, other);
      const fits = ([image]: Cells): boolean => {
        const digits = partOf(next, image).map((at) => solution[at]);
        return (
          digits.length <= Math.min(MOST_CELLS, partitioner.size - 1) &&
          new Set(digits).size === digits.length
        );
      };
      if (partitioner.images([own, other]).every(fits)) return next;
    }
    return undefined;
  }

  /** Cuts the cages at a cell and beside it afresh. */
  recut(cages: PartLabels, cell: number, sizes: readonly number[]): PartLabels {
    const { partitioner } = this;
    const near = [cell, ...partitioner.neighbours[cell]];
    const loose = partitioner.dissolved(cages, near);
    const freed = range(cages.length).filter((at) => near.some((other) => cages[other] === cages[at]));
    return this.filled(loose, freed, sizes);
  }
}
