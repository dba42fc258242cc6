/** X-Wing, swordfish and jellyfish: a digit's places in `n` parallel lines all lie in `n` lines across them. */

import { countBits, lowestBitIndex } from '../../../runtime/bits.ts';
import { digitBit } from '../../model/puzzle.ts';
import { searchBit } from '../dead-ends.ts';
import { eliminating } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Step } from '../step.ts';
import { tightSets } from './subsets.ts';

export const FISH_NAMES = { 2: 'x-wing', 3: 'swordfish', 4: 'jellyfish' } as const;

type Count = keyof typeof FISH_NAMES;

export function findFish(position: Position, count: Count): Step[] {
  const { size, rows, columns } = position.board;
  const search = searchBit('fish', count);
  const inColumns: Step[] = [];
  const inRows: Step[] = [];
  for (let digit = 1; digit <= size; digit++) {
    if (position.deadDigits.has(digit, search) || position.isPairedOff(digit)) continue;
    const before = inColumns.length + inRows.length;
    collectFish(position, digit, count, columns, rows, inColumns);
    collectFish(position, digit, count, rows, columns, inRows);
    if (inColumns.length + inRows.length === before) position.deadDigits.add(digit, search);
  }
  return inColumns.concat(inRows);
}

/** A line's slots are numbered as the lines across it are, so a mask of places is also a mask of lines. */
function collectFish(
  position: Position,
  digit: number,
  count: Count,
  lines: readonly number[],
  across: readonly number[],
  steps: Step[],
): void {
  const { board } = position;
  let open = 0;
  tightSets.begin(count);
  for (let at = 0; at < lines.length; at++) {
    const places = position.placesOf(lines[at], digit);
    if (places !== 0) open |= 1 << at;
    tightSets.offer(at, places);
  }
  // With fewer lines open, the other lines make a smaller fish.
  if (countBits(open) < 2 * count) return;
  for (const { members, options } of tightSets.finish()) {
    let reach = 0;
    for (let rest = options; rest !== 0; rest &= rest - 1)
      reach |= position.placesOf(across[lowestBitIndex(rest)], digit);
    if (reach === members) continue;
    const bases = lines.filter((_, at) => members & (1 << at));
    const covers = across.filter((_, at) => options & (1 << at));
    const eliminations = covers.flatMap((line) =>
      position.candidatesIn(line, reach & ~members, digitBit(digit)),
    );
    steps.push(
      eliminating(FISH_NAMES[count], eliminations, {
        kind: 'fish',
        digit,
        bases: bases.map((line) => board.houses[line]),
        covers: covers.map((line) => board.houses[line]),
        cells: bases.flatMap((line) => board.cellsIn(line, position.placesOf(line, digit))),
      }),
    );
  }
}
