/** Draws the regions of a jigsaw. */

import type { Random } from '../../../runtime/random.ts';
import { type Partitioner, type Parts, partsOf } from './partition.ts';

const MOVES_PER_CELL = 40;
/** The lower this is, the more seldom a move is taken that makes the sizes less equal or the borders longer. */
const TEMPERATURE = 0.9;
/** The cost of one side of border, beside the square of a region's size. Without it, regions are thin and tangled. */
const BORDER_COST = 0.5;

/**
 * The regions of a jigsaw as a letter for each cell, or nothing if this try has failed. Parts of any size are grown,
 * and then trade cells along their borders until all are equal.
 */
export function randomRegions(partitioner: Partitioner, random: Random): string | undefined {
  const grown = grownParts(partitioner, random);
  const regions = grown && new Regions(grown, partitioner);
  if (!regions?.balance(random) || regions.hasRectangle()) return undefined;
  const { labels } = regions;
  const inOrder = [...new Set(labels)];
  return String.fromCharCode(...labels.map((label) => 'A'.charCodeAt(0) + inOrder.indexOf(label)));
}

/** Joins the smallest part to its smallest neighbour until there are as many as regions. */
function grownParts(partitioner: Partitioner, random: Random): Parts | undefined {
  const { size, neighbours } = partitioner;
  let partition = firstParts(partitioner);
  const sides: Side[] = [];
  neighbours.forEach((others, one) => {
    for (const other of others) sides.push({ one, other });
  });
  random.shuffle(sides);
  while (partsOf(partition).length > size) {
    const { one, other } = smallestJoin(partition, sides);
    partition = partitioner.joined(partition, one, other);
  }
  return partsOf(partition).length === size ? partition : undefined;
}

/** Two cells that adjoin. */
interface Side {
  readonly one: number;
  readonly other: number;
}

function smallestJoin(partition: Parts, sides: readonly Side[]): Side {
  let best = sides[0];
  let least = partition.length ** 2;
  for (let at = 0; at < sides.length; at++) {
    const { one, other } = sides[at];
    const cost = partition[one].length * partition.length + partition[other].length;
    if (cost >= least || partition[one] === partition[other]) continue;
    best = sides[at];
    least = cost;
  }
  return best;
}

/**
 * Single cells, as a rule. But a region of nine cells has one or three on a diagonal axis, and random growth hardly ever
 * divides the axis that way. So with that symmetry the axis starts as three staircases.
 */
function firstParts(partitioner: Partitioner): Parts {
  const { size, symmetry } = partitioner;
  let partition = partitioner.singles;
  if (symmetry !== 'diagonal' || size !== 9) return partition;
  for (const row of [0, 1, 3, 4, 6, 7]) {
    const beside = row * size + row + 1;
    partition = partitioner.joined(partitioner.joined(partition, beside - 1, beside), beside, beside + size);
  }
  return partition;
}

/** Connected regions, of any sizes. */
class Regions {
  /** For each cell, the number of its region. */
  readonly labels: number[];
  private readonly sizes: number[];
  /** 0 if every region has its size. */
  private imbalance: number;

  constructor(
    partition: Parts,
    private readonly partitioner: Partitioner,
  ) {
    const parts = partsOf(partition);
    this.labels = partition.map((part) => parts.indexOf(part));
    this.sizes = parts.map(({ length }) => length);
    this.imbalance = this.sizes.reduce((sum, size) => sum + size ** 2, -(partitioner.size ** 3));
  }

  hasRectangle(): boolean {
    return this.sizes.some((size, label) => isRectangle(this.cellsOf(label), size));
  }

  /** Trades cells across borders, and tells whether that has made all the sizes equal. */
  balance(random: Random): boolean {
    const { labels } = this;
    const { neighbours } = this.partitioner;
    for (let moves = labels.length * MOVES_PER_CELL; moves > 0; moves--) {
      const cell = random.below(labels.length);
      const source = neighbours[cell][random.below(neighbours[cell].length)];
      if (labels[cell] !== labels[source] && this.trade(cell, source, random) && this.imbalance === 0)
        return true;
    }
    return false;
  }

  /** Gives a cell to the region of the `source` beside it, and likewise their images, or else changes nothing. */
  private trade(cell: number, source: number, random: Random): boolean {
    const { labels, imbalance } = this;
    const { maps, orbitSizes } = this.partitioner;
    const border = this.borderAt(cell);
    const before = this.labelsAt(cell);
    const after = this.labelsAt(source);
    this.relabel(cell, after);
    const images = Math.max(orbitSizes[cell], orbitSizes[source]);
    const rise = (this.imbalance - imbalance) / images + BORDER_COST * (this.borderAt(cell) - border);
    const isKept =
      random.next() / 2 ** 32 <= Math.exp(-rise / TEMPERATURE) &&
      // A cell on an axis of the symmetry cannot go to two regions at once.
      maps.every((map, at) => labels[map[cell]] === after[at]) &&
      this.isConnected(before[0]) &&
      (maps.length === 1 || this.isConnected(after[0]));
    if (!isKept) this.relabel(cell, before);
    return isKept;
  }

  /** Those of the cell and its images. */
  private labelsAt(cell: number): number[] {
    const labels: number[] = [];
    for (const map of this.partitioner.maps) labels.push(this.labels[map[cell]]);
    return labels;
  }

  /** Gives each image of the cell its label. */
  private relabel(cell: number, to: readonly number[]): void {
    const { labels, sizes } = this;
    for (let at = 0; at < to.length; at++) {
      const image = this.partitioner.maps[at][cell];
      this.imbalance -= 2 * --sizes[labels[image]];
      this.imbalance += 2 * sizes[to[at]]++;
      labels[image] = to[at];
    }
  }

  private borderAt(cell: number): number {
    let sides = 0;
    for (const other of this.partitioner.neighbours[cell])
      if (this.labels[other] !== this.labels[cell]) sides++;
    return sides;
  }

  private isConnected(label: number): boolean {
    return this.sizes[label] > 0 && this.cellsOf(label).length === this.sizes[label];
  }

  /** Those that can be reached from its first. */
  private cellsOf(label: number): number[] {
    const reached = [this.labels.indexOf(label)];
    for (let at = 0; at < reached.length; at++)
      for (const other of this.partitioner.neighbours[reached[at]])
        if (this.labels[other] === label && !reached.includes(other)) reached.push(other);
    return reached;
  }
}

/** Always false at 4x4, which has too few layouts to reject those with rectangles. */
function isRectangle(cells: readonly number[], size: number): boolean {
  const rows = new Set(cells.map((cell) => Math.floor(cell / size)));
  const columns = new Set(cells.map((cell) => cell % size));
  return size > 4 && rows.size * columns.size === size;
}
