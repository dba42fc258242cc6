/** Areas made of whole houses, whose digits are therefore known: the basis of the rule of 45 and the law of leftovers. */

import { type Cells, type House, neighbourPairs } from '../../model/cells.ts';
import { BLOCK, type BoardTables } from '../board.ts';

export interface Area {
  readonly houses: readonly House[];
  readonly cells: Cells;
}

/** Players join this many boxes at most. */
const MOST_BLOCKS = 4;

const areaOf = (houses: readonly House[]): Area => ({
  houses,
  cells: ([] as number[]).concat(...houses.map(({ cells }) => cells)),
});

/** Every run of neighbouring rows or columns short of the whole grid, the narrowest first. */
export function bandsOf({ size, houses }: BoardTables): Area[] {
  const bands: Area[] = [];
  for (let width = 1; width < size; width++) {
    for (const first of [0, size])
      for (let at = first; at + width <= first + size; at++) bands.push(areaOf(houses.slice(at, at + width)));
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
    ...groups.map((group) => areaOf(group.map((block) => board.houses[block]))),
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
