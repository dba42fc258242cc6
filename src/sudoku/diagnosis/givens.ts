import { geometryOf } from '../model/geometry.ts';
import { allDigits, digitBit, type Puzzle, startingCandidates } from '../model/puzzle.ts';
import type { Probe } from './prober.ts';

/** One thing that a puzzle states, and that its setter may have got wrong. */
export type Given =
  | { readonly kind: 'clue' | 'marks'; readonly cell: number }
  | { readonly kind: 'sum'; readonly cage: number };

export function givensOf({ layout, clues, candidates }: Puzzle): Given[] {
  const inCells = [...clues].flatMap((clue, cell): Given[] => {
    if (clue !== 0) return [{ kind: 'clue', cell }];
    return candidates && candidates[cell] !== allDigits(layout.size) ? [{ kind: 'marks', cell }] : [];
  });
  const sums = layout.cages.flatMap(({ sum }, cage): Given[] => (sum > 0 ? [{ kind: 'sum', cage }] : []));
  return [...inCells, ...sums];
}

/** The puzzle as it would be without some of its givens. */
export function without(puzzle: Puzzle, dropped: readonly Given[]): Probe {
  const candidates = startingCandidates(puzzle);
  let { layout } = puzzle;
  for (const given of dropped) {
    if (given.kind === 'sum') {
      layout = { ...layout, cages: layout.cages.with(given.cage, { ...layout.cages[given.cage], sum: 0 }) };
    } else candidates[given.cell] = allDigits(layout.size);
  }
  return { layout, candidates };
}

/** The question with one cell's candidates replaced. */
export const withCell = ({ layout, candidates }: Probe, cell: number, mask: number): Probe => ({
  layout,
  candidates: candidates.with(cell, mask),
});

/** The digits that no clue among a cell's peers holds. Asking about any other would only waste the budget. */
export function digitsFreeAt({ layout, clues }: Puzzle, cell: number): number {
  const strike = (mask: number, peer: number): number => (clues[peer] ? mask & ~digitBit(clues[peer]) : mask);
  return geometryOf(layout).peers[cell].reduce(strike, allDigits(layout.size));
}
