import type { Candidate } from '../logic/step.ts';
import { geometryOf } from './geometry.ts';
import type { Layout } from './layout.ts';
import { allDigits, type Candidates, digitBit, digitsIn, type Grid } from './puzzle.ts';

/** Every candidate, cell by cell. */
export function listCandidates(candidates: Candidates): Candidate[] {
  return [...candidates].flatMap((mask, cell) => digitsIn(mask).map((digit) => ({ cell, digit })));
}

/** A cell's candidates as they are pencilled in: `147`. */
export function marksText(mask: number, symbols: string): string {
  return digitsIn(mask)
    .map((digit) => symbols[digit - 1])
    .join('');
}

/** The digits of a solution that are not among the candidates. */
export function missingFrom(candidates: Candidates, solution: Grid): Candidate[] {
  return [...solution].flatMap((digit, cell) =>
    candidates[cell] & digitBit(digit) ? [] : [{ cell, digit }],
  );
}

/** For each blank cell, the digits that none of its peers holds. */
export function unseenDigits(layout: Layout, grid: Grid): Candidates {
  const { peers } = geometryOf(layout);
  const without = (mask: number, peer: number): number => (grid[peer] ? mask & ~digitBit(grid[peer]) : mask);
  return Uint32Array.from(grid, (digit, cell) =>
    digit ? 0 : peers[cell].reduce(without, allDigits(layout.size)),
  );
}
