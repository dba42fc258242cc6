/**
 * Areas made of whole houses, whose digits are therefore known. The rule of 45 starts from them, and so does the law
 * of leftovers, which is here too.
 */

import { once } from '../../../runtime/once.ts';
import { type Cells, type House, neighbourPairs } from '../../model/cells.ts';
import type { Houses } from '../../model/geometry.ts';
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

function toArea(houses: readonly House[]): Area {
  const cells: number[] = [];
  for (const house of houses) cells.push(...house.cells);
  return { houses, cells };
}

/** Every run of neighbouring rows or columns short of the whole grid, the narrowest first. */
function bandsOf({ size, houses }: BoardTables): House[][] {
  const bands: House[][] = [];
  for (let width = 1; width < size; width++) {
    for (const first of [0, size])
      for (let at = first; at + width <= first + size; at++) bands.push(houses.slice(at, at + width));
  }
  return bands;
}

/** The bands, each other house, and boxes or regions that adjoin each other; those of the fewest houses first. */
export function areasOf(board: BoardTables): Area[] {
  const known = knownOf(board.geometry.uncaged);
  known.areas ??= findAreas(board);
  return known.areas;
}

const knownOf = once((_: Houses): { areas?: Area[] } => ({}));

function findAreas(board: BoardTables): Area[] {
  const groups = [
    ...board.blocks.map((block) => [block]),
    ...(board.hasBlocks ? adjoiningBlocks(board) : []),
  ];
  const areas = [
    ...groups.map((group) => toArea(group.map((block) => board.houses[block]))),
    ...bandsOf(board).map(toArea),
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
  const found: Leftovers[] = [];
  const overlaps = new Int32Array(board.houses.length);
  for (const lines of bandsOf(board)) {
    overlaps.fill(0);
    for (const { cells } of lines) for (let at = 0; at < cells.length; at++) overlaps[regionOf(cells[at])]++;
    // Each region leaves over either its cells inside the band or those outside.
    let leftOver = 0;
    for (let at = 2 * board.size; at < 3 * board.size; at++)
      leftOver += Math.min(overlaps[at], board.size - overlaps[at]);
    if (leftOver >= 2 * board.size) continue;
    const { cells } = toArea(lines);
    const best = board.blocks
      .slice(0, board.size)
      .sort((a, b) => overlaps[b] - overlaps[a])
      .slice(0, lines.length);
    if (best.reduce((left, region) => left - overlaps[region], cells.length) >= board.size) continue;
    const regions = best.sort((a, b) => a - b).map((region) => board.houses[region]);
    const inLines = cells.filter((cell) => !best.includes(regionOf(cell)));
    const inRegions = toArea(regions).cells.filter((cell) => !cells.includes(cell));
    found.push({ kind: 'leftovers', lines, regions, inLines, inRegions });
  }
  return found.sort((a, b) => a.inLines.length - b.inLines.length);
});

/** The law of leftovers, in a jigsaw: some lines hold the same digits as the same number of regions. */
export function findLeftovers(position: Position): PlayerStep[] {
  if (!position.board.hasRegions) return [];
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
  const lacking = position.digitsPlacedIn(source) & ~position.digitsPlacedIn(target);
  if (lacking === 0) return undefined;
  for (const from of source) {
    const digit = position.grid[from];
    if (digit === 0 || !(lacking & digitBit(digit))) continue;
    let place = 0;
    let count = 0;
    for (let at = 0; at < target.length; at++) {
      if (!position.has(target[at], digit)) continue;
      place = target[at];
      count++;
    }
    if (count === 1) return entering('law-of-leftovers', { cell: place, digit }, { ...leftovers, digit });
    const eliminations = position.seenByPlaces(target, digit);
    if (eliminations.length > 0) return removing('law-of-leftovers', eliminations, { ...leftovers, digit });
  }
  return undefined;
}

function missingDigits(position: Position, leftovers: Leftovers): PlayerStep | undefined {
  const { inLines, inRegions } = leftovers;
  const openInLines = position.digitsOpenIn(inLines);
  const openInRegions = position.digitsOpenIn(inRegions);
  const shared =
    (openInLines | position.digitsPlacedIn(inLines)) & (openInRegions | position.digitsPlacedIn(inRegions));
  if (((openInLines | openInRegions) & ~shared) === 0) return undefined;
  const eliminations = [...inLines, ...inRegions].flatMap((cell) =>
    candidatesIn(cell, position.candidates[cell] & ~shared),
  );
  return removing('law-of-leftovers', eliminations, leftovers);
}
