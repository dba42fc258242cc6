/** The boxes, regions or cages of a square grid, and the lines between them. */

import { range } from '../runtime/range.ts';
import { CELL, INK, type Point, polygon, rounded, type Shape } from './shapes.ts';

/** Which group of cells a square belongs to: `undefined` if to none, or off the board. */
export type Partition = (row: number, column: number) => number | undefined;

export function partition(size: number, groups: readonly { readonly cells: readonly number[] }[]): Partition {
  const groupOf = new Array<number | undefined>(size * size);
  groups.forEach(({ cells }, group) => {
    for (const cell of cells) groupOf[cell] = group;
  });
  return (row, column) => (column >= 0 && column < size ? groupOf[row * size + column] : undefined);
}

/** At low resolution every line is one pixel wide, and only its shade tells a cell's from a box's. */
const CELL_LINE = '#707070';

/** Thin lines between all cells, and heavy ones round the blocks. */
export function gridLines(blockAt: Partition, size: number): Shape[] {
  const side = size * CELL;
  const lines = range(size - 1).map((at) => `M${(at + 1) * CELL} 0v${side}M0 ${(at + 1) * CELL}h${side}`);
  // A larger grid is shown at a smaller scale, where its boxes must still stand out.
  const heavy = rounded(1.45 * Math.sqrt(size));
  return [
    { path: lines.join(''), stroke: { colour: CELL_LINE, width: 0.8 } },
    { path: outlines(blockAt, size, 0), stroke: { colour: INK, width: heavy } },
  ];
}

/** East, south, west and north, so that the next heading is a right turn. */
const HEADINGS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** A path round every group of a partition, and round its holes, `inset` inside the group's cells. */
export function outlines(groupAt: Partition, size: number, inset: number): string {
  const tracedTops = new Set<number>();

  /** Walks from the top edge of a cell, with the group on the right hand, until it is back. */
  function trace(startX: number, startY: number): Point[] {
    const inside = (x: number, y: number): boolean => groupAt(y, x) === groupAt(startY, startX);
    const corners: Point[] = [];
    let [x, y, heading] = [startX, startY, 0];
    do {
      if (heading === 0) tracedTops.add(y * size + x);
      const [aheadX, aheadY] = HEADINGS[heading];
      const [leftX, leftY] = HEADINGS[(heading + 3) % 4];
      const corner = (ahead: number, left = CELL / 2 - inset): Point => [
        (x + 0.5) * CELL + aheadX * ahead + leftX * left,
        (y + 0.5) * CELL + aheadY * ahead + leftY * left,
      ];
      if (!inside(x + aheadX, y + aheadY)) {
        corners.push(corner(CELL / 2 - inset));
        heading = (heading + 1) % 4;
      } else if (inside(x + aheadX + leftX, y + aheadY + leftY)) {
        corners.push(corner(CELL / 2 + inset));
        [x, y, heading] = [x + aheadX + leftX, y + aheadY + leftY, (heading + 3) % 4];
      } else {
        [x, y] = [x + aheadX, y + aheadY];
      }
    } while (x !== startX || y !== startY || heading !== 0);
    return corners;
  }

  let path = '';
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const hasTopEdge = groupAt(y, x) !== undefined && groupAt(y, x) !== groupAt(y - 1, x);
      if (hasTopEdge && !tracedTops.has(y * size + x)) path += polygon(trace(x, y));
    }
  }
  return path;
}
