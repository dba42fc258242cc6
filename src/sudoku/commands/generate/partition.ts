/** Divides a grid into connected parts, such as cages or regions, that a symmetry takes to one another. */

import { range } from '../../../runtime/range.ts';
import { type Cells, neighbourPairs } from '../../model/cells.ts';
import { imagesOf, type Symmetry } from './symmetry.ts';

/** For each cell, a label that it shares with the rest of its part. */
export type PartLabels = readonly number[];

export const partOf = (partition: PartLabels, cell: number): number[] => {
  const cells: number[] = [];
  for (let at = partition.indexOf(partition[cell]); at >= 0; at = partition.indexOf(partition[cell], at + 1))
    cells.push(at);
  return cells;
};

export const partsOf = (partition: PartLabels): number[][] =>
  [...new Set(partition)].map((label) => partOf(partition, partition.indexOf(label)));

export class Partitioner {
  /** For each cell, those that share a side with it. */
  readonly neighbours: number[][];
  /** For each cell, the number of its images, itself included. */
  readonly orbitSizes: number[];

  constructor(
    readonly size: number,
    readonly symmetry: Symmetry,
  ) {
    this.orbitSizes = range(size * size).map((cell) => this.images([cell]).length);
    this.neighbours = range(size * size).map(() => []);
    for (const [one, other] of neighbourPairs(size)) {
      this.neighbours[one].push(other);
      this.neighbours[other].push(one);
    }
  }

  images(cells: Cells): Cells[] {
    return imagesOf(cells, this.symmetry, this.size);
  }

  /** Joins the parts of two cells, and those of their images. The label of a part is one of its cells. */
  joined(partition: PartLabels, one: number, other: number): PartLabels {
    return this.images([one, other]).reduce(
      (labels, [kept, lost]) => labels.map((label) => (label === labels[lost] ? labels[kept] : label)),
      partition,
    );
  }

  /** Breaks up the parts of some cells, and of their images, into single cells. */
  dissolved(partition: PartLabels, cells: Cells): PartLabels {
    const labels = this.images(cells).flatMap((image) => image.map((cell) => partition[cell]));
    return partition.map((label, cell) => (labels.includes(label) ? cell : label));
  }
}
