/** The eight ways to turn and flip a board, and the classes of placements that they carry into each other. */

import { makeBoard, type QueensBoard, type Square } from './board.ts';

/** Each symmetry is a choice of three: bit 0 mirrors left and right, bit 1 top and bottom, bit 2 swaps rows with columns. */
const SYMMETRIES = 8;

export class Symmetries {
  /** The row of the queen in each column: the placement with rows and columns swapped. */
  private readonly transposed: Int32Array;

  constructor(private readonly n: number) {
    this.transposed = new Int32Array(n);
  }

  /** The size of a placement's class if it is the least of that class, and otherwise 0. */
  classSizeIfLeast(placement: Int32Array): number {
    this.transpose(placement);
    let unchangedBy = 1;
    for (let symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
      const order = this.compareImages(placement, symmetry, 0);
      if (order < 0) return 0;
      if (order === 0) unchangedBy++;
    }
    return SYMMETRIES / unchangedBy;
  }

  /** The least placement in the class of this one. */
  leastImage(placement: Int32Array): Int32Array {
    this.transpose(placement);
    let least = 0;
    for (let symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
      if (this.compareImages(placement, symmetry, least) < 0) least = symmetry;
    }
    return placement.map((_, row) => this.columnInImage(placement, least, row));
  }

  private transpose(placement: Int32Array): void {
    for (let row = 0; row < this.n; row++) this.transposed[placement[row]] = row;
  }

  private compareImages(placement: Int32Array, symmetry: number, other: number): number {
    for (let row = 0; row < this.n; row++) {
      const order = this.columnInImage(placement, symmetry, row) - this.columnInImage(placement, other, row);
      if (order !== 0) return order;
    }
    return 0;
  }

  private columnInImage(placement: Int32Array, symmetry: number, row: number): number {
    const last = this.n - 1;
    const column = (symmetry & 4 ? this.transposed : placement)[symmetry & 2 ? last - row : row];
    return symmetry & 1 ? last - column : column;
  }
}

/**
 * Boards that between them hold the least placement of every class, in order, and few others. In such a placement
 * no queen on an edge is nearer to a corner than the queen of the top row is to the left one.
 */
export function* boardsOfLeastPlacements(n: number): Generator<QueensBoard, void> {
  const last = n - 1;
  const blocked: Square[] = [];
  for (let first = 0; first <= last - first; first++) {
    yield makeBoard(n, [[0, first]], blocked);
    for (const near of [first, last - first]) blocked.push([near, 0], [near, last], [last, near]);
  }
}
