/** The small print in cages and regions. Walls alone cannot show that one lies in pieces, so those share a letter. */

import type { Offset } from '../../sudoku/cells.ts';
import { blocksOf, cellAt } from '../../sudoku/cells.ts';
import type { Layout } from '../../sudoku/layout.ts';

/** Text for the first cell of a piece. */
type Tags = Map<number, string>;

const SIDES: readonly Offset[] = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];

/** Each cage's sum, if it has one: `17`, or for a cage in pieces `17a` and then `a`. */
export function cageTags({ size, cages }: Layout): Tags {
  return tagsOf(size, cages, (count) => String.fromCharCode(97 + (count % 26)).repeat(1 + count / 26));
}

/** `R1` in each piece of the first region that is in pieces, and so on. */
export function regionTags(layout: Layout): Tags {
  return tagsOf(layout.size, layout.regions ? blocksOf(layout) : [], (count) => `R${count + 1}`);
}

/** What a solver must be told about the letters. */
export function tagCaptions(layout: Layout): string[] {
  const hasLetters = (tags: Tags): boolean => [...tags.values()].some((tag) => /\D/.test(tag));
  return [
    ...(hasLetters(cageTags(layout)) ? ['Outlines with the same letter are one cage.'] : []),
    ...(hasLetters(regionTags(layout)) ? ['Areas with the same R number are one region.'] : []),
  ];
}

function tagsOf(
  size: number,
  groups: readonly { readonly cells: readonly number[]; readonly sum?: number }[],
  nameOf: (count: number) => string,
): Tags {
  const tags: Tags = new Map();
  let named = 0;
  for (const { cells, sum } of groups) {
    const [first, ...others] = startsOfPieces(size, cells);
    const name = others.length > 0 ? nameOf(named++) : '';
    if (sum || name) tags.set(first, `${sum || ''}${name}`);
    for (const start of others) tags.set(start, name);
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
