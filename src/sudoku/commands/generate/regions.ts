/** Divides a grid into connected parts that a symmetry maps to one another: a killer's cages, or a jigsaw's regions. */

import type { Random } from '../../../runtime/random.ts';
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
  const { size } = partitioner;
  const grown = grownParts(partitioner, random);
  const regions = grown && balanced(grown, partitioner, random);
  if (!regions || partsOf(regions).some((cells) => isRectangle(cells, size))) return undefined;
  const labels = [...new Set(regions)];
  return String.fromCharCode(...regions.map((label) => 'A'.charCodeAt(0) + labels.indexOf(label)));
}

/** Joins the smallest part to its smallest neighbour until there are as many as regions. */
function grownParts(partitioner: Partitioner, random: Random): PartLabels | undefined {
  const { size, neighbours } = partitioner;
  let partition = firstParts(partitioner);
  const pairs = random.shuffle(neighbours.flatMap((others, cell) => others.map((other) => [cell, other])));
  while (new Set(partition).size > size) {
    const sizes = partition.map(() => 0);
    for (const label of partition) sizes[label]++;
    const cost = ([one, other]: number[]): number =>
      partition[one] === partition[other] ? Infinity : sizes[partition[one]] * size + sizes[partition[other]];
    const [one, other] = pairs.reduce((best, pair) => (cost(pair) < cost(best) ? pair : best));
    partition = partitioner.joined(partition, one, other);
  }
  return new Set(partition).size === size ? partition : undefined;
}

/**
 * Single cells, as a rule. But a region of nine cells has one or three on a diagonal axis, and random growth hardly ever
 * divides the axis that way. So with that symmetry the axis starts as three staircases.
 */
function firstParts(partitioner: Partitioner): PartLabels {
  const { size, symmetry } = partitioner;
  let partition: PartLabels = range(size * size);
  if (symmetry !== 'diagonal' || size !== 9) return partition;
  for (const row of [0, 1, 3, 4, 6, 7]) {
    const beside = row * size + row + 1;
    partition = partitioner.joined(partitioner.joined(partition, beside - 1, beside), beside, beside + size);
  }
  return partition;
}

function balanced(start: PartLabels, partitioner: Partitioner, random: Random): PartLabels | undefined {
  const { size, neighbours } = partitioner;
  let partition = start;
  for (let moves = size * size * MOVES_PER_CELL; moves > 0; moves--) {
    const cell = random.below(size * size);
    const source = neighbours[cell][random.below(neighbours[cell].length)];
    if (partition[cell] === partition[source]) continue;
    const images = partitioner.images([cell, source]);
    const next = [...partition];
    for (const [to, from] of images) next[to] = partition[from];
    // A cell on an axis of the symmetry cannot go to two regions at once.
    if (images.some(([to, from]) => next[to] !== partition[from])) continue;
    const border = (labels: PartLabels): number =>
      neighbours[cell].filter((other) => labels[other] !== labels[cell]).length;
    const excess = imbalance(next, size);
    const rise =
      (excess - imbalance(partition, size)) / images.length +
      BORDER_COST * (border(next) - border(partition));
    if (random.next() / 2 ** 32 > Math.exp(-rise / TEMPERATURE)) continue;
    if (![cell, source].every((at) => isConnected(next, partition[at], neighbours))) continue;
    partition = next;
    if (excess === 0) return partition;
  }
  return undefined;
}

/** 0 if every region has its size. */
function imbalance(partition: PartLabels, size: number): number {
  const sizes = new Uint16Array(partition.length);
  let squares = 0;
  for (const label of partition) squares += 2 * sizes[label]++ + 1;
  return squares - size ** 3;
}

function isConnected(partition: PartLabels, label: number, neighbours: readonly number[][]): boolean {
  const first = partition.indexOf(label);
  if (first < 0) return false;
  const reached = new Set([first]);
  for (const cell of reached)
    for (const other of neighbours[cell]) if (partition[other] === label) reached.add(other);
  return reached.size === partOf(partition, first).length;
}

/** Always false at 4x4, which has too few layouts to reject those with rectangles. */
function isRectangle(cells: readonly number[], size: number): boolean {
  const rows = new Set(cells.map((cell) => Math.floor(cell / size)));
  const columns = new Set(cells.map((cell) => cell % size));
  return size > 4 && rows.size * columns.size === size;
}
