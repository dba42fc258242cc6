/** XY-Wing and XYZ-Wing: a pivot, and two bivalue pincers that it sees. */

import { countBits, hasOneBit } from '../../../runtime/bits.ts';
import { lowestDigit } from '../../model/puzzle.ts';
import { eliminating } from '../deductions.ts';
import type { Position } from '../position.ts';
import { bestFirst, type Ranked } from '../ranking.ts';
import type { Step } from '../step.ts';

export function findWings(position: Position, technique: 'xy-wing' | 'xyz-wing'): Step[] {
  const { board, candidates } = position;
  const bivalues = position.cellsWith(2);
  const found: Ranked[] = [];
  for (const pivot of technique === 'xy-wing' ? bivalues : position.cellsWith(3)) {
    const own = candidates[pivot];
    const pincers: number[] = [];
    for (const cell of bivalues)
      if (board.sees(pivot, cell) && countBits(candidates[cell] | own) === 3) pincers.push(cell);
    for (let at = 0; at < pincers.length; at++) {
      for (let later = at + 1; later < pincers.length; later++) {
        const first = pincers[at];
        const second = pincers[later];
        const shared = candidates[first] & candidates[second];
        if (!hasOneBit(shared) || (candidates[first] ^ candidates[second]) !== (own & ~shared)) continue;
        const digit = lowestDigit(shared);
        if (!position.anySeenByBoth(first, second, digit)) continue;
        const eliminations = position.seenByAll(
          own & shared ? [first, second, pivot] : [first, second],
          digit,
        );
        if (eliminations.length === 0) continue;
        const evidence = { kind: 'wing', pivot, pincers: [first, second], digit } as const;
        found.push({ step: eliminating(technique, eliminations, evidence), tieBreaks: [] });
      }
    }
  }
  return bestFirst(position, found);
}
