/** The law of leftovers, in a jigsaw: some lines hold the same digits as the same number of regions. */

import { once } from '../../../runtime/once.ts';
import type { Cells } from '../../model/cells.ts';
import { digitBit } from '../../model/puzzle.ts';
import { BLOCK, type BoardTables } from '../board.ts';
import { candidatesOf } from '../deductions.ts';
import type { Position } from '../position.ts';
import { bandsOf } from './areas.ts';
import { entering, type PlayerStep, removing } from './step.ts';
import type { Leftovers } from './variant-step.ts';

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
    candidatesOf(cell, candidates[cell] & ~shared),
  );
  return eliminations.length > 0 ? removing('law-of-leftovers', eliminations, leftovers) : undefined;
}
