import type { Coordinates } from '../../draw/coordinates.ts';
import { walledGrid } from '../../draw/walled-grid.ts';
import { range } from '../../runtime/range.ts';
import { blockAt, cageAt, cageTags, regionTags } from '../draw/tags.ts';
import type { Layout } from '../model/layout.ts';

/**
 * A board with walls round its regions and cages, and their tags in the walls above them.
 * `cells` holds the text of each cell, `width` columns wide.
 */
export function walledBoard(layout: Layout, cells: readonly string[], width = 1): string {
  const { size } = layout;
  const rows = range(size).map((row) => [cells.slice(row * size, (row + 1) * size)]);
  return walledRows(layout, rows, new Array(size).fill(width));
}

/** The same with cells of any shape. Each row has one or more lines, with a text for each column, as wide as `widths` says. */
export function walledRows(
  layout: Layout,
  rows: readonly string[][][],
  widths: readonly number[],
  coordinates?: Coordinates,
): string {
  const tags = new Map([...regionTags(layout), ...cageTags(layout)]);
  return walledGrid({ block: blockAt(layout), cage: cageAt(layout), tags, coordinates }, rows, widths);
}
