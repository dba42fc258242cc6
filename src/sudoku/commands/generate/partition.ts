/** Divides a grid into parts that a symmetry maps to one another: a killer's cages, or a jigsaw's regions. */

import { range } from '../../../runtime/range.ts';
import { type Cells, neighbourPairs } from '../../model/cells.ts';
import { imagesOf, type Symmetry } from './symmetry.ts';

/** For each cell, the cells of its part in rising order. Those cells all have the very same list. */
export type Parts = readonly Cells[];

export const partsOf = (partition: Parts): Cells[] => partition.filter((part, cell) => part[0] === cell);

export class Partitioner {
  /** For each cell, those that share a side with it. */
  readonly neighbours: number[][];
  /** For each cell, the number of its images, itself included. */
  readonly orbitSizes: number[];
  /** Each cell as a part by itself. */
  readonly singles: Parts;
  /** Where each power of the symmetry takes each cell. The first leaves all in place. */
  readonly maps: readonly Cells[];

  constructor(
    readonly size: number,
    readonly symmetry: Symmetry,
  ) {
    const cells = range(size * size);
    this.maps = imagesOf(cells, symmetry, size);
    this.singles = cells.map((cell) => [cell]);
    this.orbitSizes = cells.map((cell) => new Set(this.maps.map((map) => map[cell])).size);
    this.neighbours = cells.map(() => []);
    for (const [one, other] of neighbourPairs(size)) {
      this.neighbours[one].push(other);
      this.neighbours[other].push(one);
    }
  }

  /** Joins the parts of two cells, and those of their images. */
  joined(partition: Parts, one: number, other: number): Parts {
    const next = partition.slice();
    for (const map of this.maps) {
      if (next[map[one]] === next[map[other]]) continue;
      const part = merged(next[map[one]], next[map[other]]);
      for (const cell of part) next[cell] = part;
    }
    return next;
  }

  /** Breaks up the parts of some cells, and of their images, into single cells. */
  dissolved(partition: Parts, cells: Cells): Parts {
    const next = partition.slice();
    for (const map of this.maps)
      for (const cell of cells) for (const own of partition[map[cell]]) next[own] = this.singles[own];
    return next;
  }
}

function merged(one: Cells, other: Cells): Cells {
  const cells: number[] = [];
  for (let at = 0, otherAt = 0; at < one.length || otherAt < other.length; ) {
    const isFirst = otherAt === other.length || (at < one.length && one[at] < other[otherAt]);
    cells.push(isFirst ? one[at++] : other[otherAt++]);
  }
  return cells;
}
