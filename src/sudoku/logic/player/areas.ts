/**
 * Areas made of whole houses, whose digits are therefore known. The rule of 45 starts from them, and so does the law
 * of leftovers, which is here too.
 */

import { once } from '../../../runtime/once.ts';
import { type Cells, type House, neighbourPairs } from '../../model/cells.ts';
import { digitBit } from '../../model/puzzle.ts';
import { BLOCK, type BoardTables } from '../board.ts';
import { candidatesIn } from '../deductions.ts';
import type { Position } from '../position.ts';
import { entering, type Leftovers, type PlayerStep, removing } from './step.ts';

export interface Area {
  readonly houses: readonly House[];
  readonly cells: Cells;
}

/** Players join this many boxes at most. */
const MOST_BLOCKS = 4;

const toArea = (houses: readonly House[]): Area => ({
  houses,
  cells: ([] as number[]).concat(...houses.map(({ cells }) => cells)),
});

/** Every run of neighbouring rows or columns short of the whole grid, the narrowest first. */
function bandsOf({ size, houses }: BoardTables): Area[] {
  const bands: Area[] = [];
  for (let width = 1; width < size; width++) {
    for (const first of [0, size])
      for (let at = first; at + width <= first + size; at++) bands.push(toArea(houses.slice(at, at + width)));
  }
  return bands;
}

/** The bands, each other house, and boxes or regions that adjoin each other; those of the fewest houses first. */
export function areasOf(board: BoardTables): Area[] {
  const groups = [
    ...board.blocks.map((block) => [block]),
    ...(board.hasBlocks ? adjoiningBlocks(board) : []),
  ];
  const areas = [
    ...groups.map((group) => toArea(group.map((block) => board.houses[block]))),
    ...bandsOf(board),
  ];
  return areas.sort((a, b) => a.houses.length - b.houses.length);
}

function adjoiningBlocks({ size, housesOf }: BoardTables): number[][] {
  const groups = new Map<number, number[]>();
  const add = (blocks: number[]): void => {
    const key = blocks.reduce((bits, block) => bits | (1 << (block - 2 * size)), 0);
    if (!groups.has(key))
      groups.set(
        key,
        blocks.sort((a, b) => a - b),
      );
  };
  for (const [cell, neighbour] of neighbourPairs(size)) {
    const [one, other] = [housesOf[cell][BLOCK], housesOf[neighbour][BLOCK]];
    if (one !== other) add([one, other]);
  }
  const pairs = [...groups.values()];
  // Above 9x9 there are too many larger groups. The loop also visits the groups that it adds.
  for (const group of size > 9 ? [] : groups.values()) {
    for (const [one, other] of group.length < MOST_BLOCKS ? pairs : [])
      if (group.includes(one) !== group.includes(other)) add([...group, group.includes(one) ? other : one]);
  }
  return [...groups.values()];
}

/** Each band with the regions that fit it best; those with the fewest cells left over first. */
const leftoversOf = once((board: BoardTables): Leftovers[] => {
  const regionOf = (cell: number): number => board.housesOf[cell][BLOCK];
  const found = bandsOf(board).map(({ houses: lines, cells }): Leftovers => {
    const overlap = (region: number): number => cells.filter((cell) => regionOf(cell) === region).length;
    const best = board.blocks
      .slice(0, board.size)
      .map((region) => ({ region, count: overlap(region) }))
      .sort((a, b) => b.count - a.count)
      .slice(0, lines.length)
      .map(({ region }) => region)
      .sort((a, b) => a - b);
    const regions = best.map((region) => board.houses[region]);
    const inLines = cells.filter((cell) => !best.includes(regionOf(cell)));
    const inRegions = regions.flatMap((region) => region.cells).filter((cell) => !cells.includes(cell));
    return { kind: 'leftovers', lines, regions, inLines, inRegions };
  });
  return found
    .filter(({ inLines }) => inLines.length < board.size)
    .sort((a, b) => a.inLines.length - b.inLines.length);
});

/** The law of leftovers, in a jigsaw: some lines hold the same digits as the same number of regions. */
export function findLeftovers(position: Position): PlayerStep[] {
  if (!position.board.geometry.layout.regions) return [];
  for (const leftovers of leftoversOf(position.board)) {
    const { inLines, inRegions } = leftovers;
    const step =
      repeatedDigit(position, leftovers, inLines, inRegions) ??
      repeatedDigit(position, leftovers, inRegions, inLines) ??
      missingDigits(position, leftovers);
    if (step) return [step];
  }
  return [];
}

/** A digit that stands in `source` must come in `target` too. */
function repeatedDigit(
  position: Position,
  leftovers: Leftovers,
  source: Cells,
  target: Cells,
): PlayerStep | undefined {
  for (const from of source) {
    const digit = position.grid[from];
    if (digit === 0 || target.some((cell) => position.grid[cell] === digit)) continue;
    const places = target.filter((cell) => position.has(cell, digit));
    if (places.length === 1)
      return entering('law-of-leftovers', { cell: places[0], digit }, { ...leftovers, digit });
    const eliminations = position.seenByAll(places, digit);
    if (eliminations.length > 0) return removing('law-of-leftovers', eliminations, { ...leftovers, digit });
  }
  return undefined;
}

function missingDigits({ grid, candidates }: Position, leftovers: Leftovers): PlayerStep | undefined {
  const { inLines, inRegions } = leftovers;
  const digitsOf = (cells: Cells): number =>
    cells.reduce((all, cell) => all | (grid[cell] === 0 ? candidates[cell] : digitBit(grid[cell])), 0);
  const shared = digitsOf(inLines) & digitsOf(inRegions);
  const eliminations = [...inLines, ...inRegions].flatMap((cell) =>
    candidatesIn(cell, candidates[cell] & ~shared),
  );
  return eliminations.length > 0 ? removing('law-of-leftovers', eliminations, leftovers) : undefined;
}
