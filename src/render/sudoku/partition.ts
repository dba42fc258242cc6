import { range } from '../../runtime/range.ts';
import { blocksOf } from '../../sudoku/cells.ts';
import type { Layout } from '../../sudoku/layout.ts';

/** Which group of cells a square belongs to: `undefined` if to none, or off the board. */
export type Partition = (row: number, column: number) => number | undefined;

export function partition(size: number, groups: readonly { readonly cells: readonly number[] }[]): Partition {
  const groupOf = new Array<number | undefined>(size * size);
  groups.forEach(({ cells }, group) => {
    for (const cell of cells) groupOf[cell] = group;
  });
  return (row, column) => (column >= 0 && column < size ? groupOf[row * size + column] : undefined);
}

/** Blocks are a board's boxes, or the regions that replace them. A board with neither is one block. */
export function blockAt(layout: Layout): Partition {
  const { size, box, regions } = layout;
  return partition(size, box || regions ? blocksOf(layout) : [{ cells: range(size * size) }]);
}

export const cageAt = ({ size, cages }: Layout): Partition => partition(size, cages);
