/** The commonest cause of a second solution in a killer, which can be seen without solving: two digits that can change places. */

import type { Cells } from '../../model/cells.ts';
import { geometryOf } from '../../model/geometry.ts';
import type { Layout } from '../../model/layout.ts';
import type { Grid } from '../../model/puzzle.ts';
import type { Parts } from './partition.ts';

/** The least sets of cells in which two digits of the solution can be swapped, as far as the houses go. */
export function swapsIn(layout: Layout, solution: Grid): Cells[] {
  const { size, cellCount, houses, housesOf } = geometryOf(layout);
  /** For each house, the cell of each digit. */
  const places = new Map(houses.map((house) => [house, new Array<number>(size + 1).fill(0)]));
  for (const [house, cells] of places) for (const cell of house.cells) cells[solution[cell]] = cell;
  const swaps: Cells[] = [];
  for (let first = 0; first < cellCount; first++) {
    const low = solution[first];
    for (let high = low + 1; high <= size; high++) {
      const swap = [first];
      // The loop also visits the cells that it adds.
      for (const cell of swap) {
        for (const house of housesOf[cell]) {
          const other = (places.get(house) as number[])[low + high - solution[cell]];
          if (!swap.includes(other)) swap.push(other);
        }
        if (swap.length > size) break;
      }
      if (swap.length <= size && swap.every((cell) => cell >= first || solution[cell] === high))
        swaps.push(swap);
    }
  }
  return swaps;
}

/** Whether no cage's sum would change, as each that has one cell of the swap has two. */
export const keepsSums = (swap: Cells, cages: Parts): boolean =>
  swap.every((cell) => swap.some((other) => other !== cell && cages[other] === cages[cell]));
