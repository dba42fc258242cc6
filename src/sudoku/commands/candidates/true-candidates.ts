import type { Deadline } from '../../../runtime/deadline.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import { fastEngine } from '../../engines/fast.ts';
import { FreeDigits } from '../../engines/general/free-digits.ts';
import { searchUntil } from '../../engines/solve.ts';
import { type Candidates, digitBit, type Puzzle, startingCandidates } from '../../model/puzzle.ts';

/** A puzzle with fewer solutions than this is settled by listing them, in one search. */
const MOST_LISTED = 200;

/**
 * For each cell, the digits that it holds in some solution; `undefined` if time runs out. Beyond the first
 * solutions, each search asks one cell for a digit that it has not shown yet.
 */
export function* trueCandidates(puzzle: Puzzle, timeLimit: Deadline): Pausable<Candidates | undefined> {
  const { layout } = puzzle;
  const open = startingCandidates(puzzle);
  const seen = new Uint32Array(open.length);
  // Where one of these digits can stand, so can all.
  const free = new FreeDigits(layout, open).mask;

  /** Notes the digits of up to `limit` solutions, and returns how many it found. */
  function* look(candidates: Candidates, limit: number): Pausable<number | undefined> {
    const search = fastEngine(layout, candidates);
    try {
      for (let count = 0; count < limit; count++) {
        if (timeLimit.passed() || !(yield* searchUntil(count + 1, search, timeLimit))) return undefined;
        if (search.found === count) return count;
        for (const [cell, digit] of search.solution().entries()) {
          seen[cell] |= digitBit(digit) & free ? free : digitBit(digit);
        }
      }
      return limit;
    } finally {
      search.close();
    }
  }

  const listed = yield* look(open, MOST_LISTED);
  if (listed === undefined) return undefined;
  if (listed < MOST_LISTED) return seen;
  for (let cell = 0; cell < open.length; cell++) {
    while (open[cell] !== seen[cell]) {
      const found = yield* look(open.with(cell, open[cell] & ~seen[cell]), 1);
      if (found === undefined) return undefined;
      if (found === 0) open[cell] = seen[cell];
    }
    yield 'paused';
  }
  return seen;
}
