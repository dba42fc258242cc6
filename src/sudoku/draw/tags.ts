/**
 * Which block or cage each cell is in, and the small labels of cages and regions. Outlines alone cannot show that one
 * lies in several pieces, so its pieces share a label.
 */

import { type Partition, partition } from '../../draw/partition.ts';
import { range } from '../../runtime/range.ts';
import { letterNumber } from '../constraints/marks.ts';
import { blocksOf, cellAt, type Offset } from '../model/cells.ts';
import type { Layout } from '../model/layout.ts';

/** Blocks are a board's boxes, or the regions that replace them. A board with neither is one block. */
export function blockAt(layout: Layout): Partition {
  const { size, box, regions } = layout;
  return partition(size, box || regions ? blocksOf(layout) : [{ cells: range(size * size) }]);
}

export const cageAt = ({ size, cages }: Layout): Partition => partition(size, cages);

/** Text for the first cell of a piece. */
type Tags = Map<number, string>;

const SIDES: readonly Offset[] = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];

interface TaggedGroup {
  readonly cells: readonly number[];
  readonly text?: string;
}

/** Each cage's sum, if it has one: `17`, or for a cage in pieces `17a` and then `a`. */
export function cageTags({ size, cages }: Layout): Tags {
  return new Map(
    pieceTags(
      size,
      cages.map(({ cells, sum }) => ({ cells, text: `${sum || ''}` })),
    ),
  );
}

/** `R1` in each piece of the first region that is in pieces, and so on. */
export function regionTags(layout: Layout): Tags {
  return new Map(pieceTags(layout.size, layout.regions ? blocksOf(layout) : [], (count) => `R${count + 1}`));
}

export const PIECE_CAPTIONS = {
  cage: 'Outlines with the same letter are one cage.',
  region: 'Areas with the same R number are one region.',
} as const;

export const isInPieces = (size: number, cells: readonly number[]): boolean =>
  startsOfPieces(size, cells).length > 1;

/** What a solver must be told about the letters. */
export function tagCaptions(layout: Layout, cages: readonly TaggedGroup[]): string[] {
  return [
    ...(cages.some(({ cells }) => isInPieces(layout.size, cells)) ? [PIECE_CAPTIONS.cage] : []),
    ...(regionTags(layout).size > 0 ? [PIECE_CAPTIONS.region] : []),
  ];
}

/** Each group's text in its first cell. One that lies in pieces gets a name, in the first cell of every piece. */
export function pieceTags(
  size: number,
  groups: readonly TaggedGroup[],
  nameOf = letterNumber,
): [number, string][] {
  const tags: [number, string][] = [];
  const groupCounts = new Uint16Array(size * size);
  for (const { cells } of groups) for (const cell of cells) groupCounts[cell]++;
  // Where groups overlap, a tag is unambiguous only in a cell that belongs to one of them.
  const isOwn = (cell: number): boolean => groupCounts[cell] === 1;
  let named = 0;
  for (const { cells, text = '' } of groups) {
    const [first, ...others] = startsOfPieces(size, cells);
    const name = others.length > 0 ? nameOf(named++) : '';
    const own = name || isOwn(first) ? [] : cells.filter(isOwn);
    const tag = name && /[a-z]/i.test(text) ? `${text} (${name})` : text + name;
    if (tag) tags.push([own.length > 0 ? Math.min(...own) : first, tag]);
    for (const start of others) tags.push([start, name]);
  }
  return tags;
}

/** The first cell of each set of cells that are joined side to side, in reading order. */
function startsOfPieces(size: number, cells: readonly number[]): number[] {
  const unvisited = new Set(cells);
  function visit(cell: number | undefined): boolean {
    if (cell === undefined || !unvisited.delete(cell)) return false;
    for (const side of SIDES) visit(cellAt(size, cell, side));
    return true;
  }
  return cells.toSorted((a, b) => a - b).filter(visit);
}
