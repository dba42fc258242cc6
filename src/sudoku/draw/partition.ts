import { type Partition, partition } from '../../draw/partition.ts';
import { range } from '../../runtime/range.ts';
import { blocksOf } from '../model/cells.ts';
import type { Layout } from '../model/layout.ts';

/** Blocks are a board's boxes, or the regions that replace them. A board with neither is one block. */
export function blockAt(layout: Layout): Partition {
  const { size, box, regions } = layout;
  return partition(size, box || regions ? blocksOf(layout) : [{ cells: range(size * size) }]);
}

export const cageAt = ({ size, cages }: Layout): Partition => partition(size, cages);
