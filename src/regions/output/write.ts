/** A board as text that reads back. */

import { range } from '../../runtime/range.ts';
import type { RegionBoard } from '../model/board.ts';

/** The regions of each row. They are spaced if any label has two digits. */
export function regionRows({ size, regionOf, labels }: RegionBoard): string[] {
  const gap = labels.some((label) => /\d\d/.test(label)) ? ' ' : '';
  return range(size).map((row) =>
    regionOf
      .slice(row * size, (row + 1) * size)
      .map((region) => labels[region])
      .join(gap),
  );
}

/** `AABB/AABB/CCDD/CCDD`, without marks. */
export const boardLine = (board: RegionBoard): string => regionRows(board).join('/');

/** The same for two boards whose regions differ only in their labels. */
export function partitionKey(regionOf: readonly number[]): string {
  const order = [...new Set(regionOf)];
  return regionOf.map((region) => String.fromCharCode(65 + order.indexOf(region))).join('');
}

/** The same for boards that are turned, reflected or relabelled copies of each other. */
export function boardIdentity({ size, regionOf }: RegionBoard): string {
  const keys = range(8).map((flips) =>
    partitionKey(
      regionOf.map((_, square) => {
        const [row, column] = [Math.floor(square / size), square % size];
        const down = flips & 1 ? size - 1 - row : row;
        const across = flips & 2 ? size - 1 - column : column;
        return regionOf[flips & 4 ? across * size + down : down * size + across];
      }),
    ),
  );
  return keys.sort()[0];
}
