/** The trial searches of a diagnosis: variations on a puzzle, and the prober that solves them within a budget. */

import type { Deadline } from '../../runtime/deadline.ts';
import { fastEngine } from '../engines/fast.ts';
import { geometryOf } from '../model/geometry.ts';
import { isClassic, type Layout } from '../model/layout.ts';
import {
  allDigits,
  type Candidates,
  digitBit,
  type Grid,
  type Puzzle,
  startingCandidates,
} from '../model/puzzle.ts';

/** A variation on the puzzle, to be solved. */
export interface Probe {
  readonly layout: Layout;
  readonly candidates: Candidates;
}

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
export function withoutGivens(puzzle: Puzzle, dropped: readonly Given[]): Probe {
  const candidates = startingCandidates(puzzle);
  let { layout } = puzzle;
  for (const given of dropped) {
    if (given.kind === 'sum') {
      layout = { ...layout, cages: layout.cages.with(given.cage, { ...layout.cages[given.cage], sum: 0 }) };
    } else candidates[given.cell] = allDigits(layout.size);
  }
  return { layout, candidates };
}

/** The probe with one cell's candidates replaced. */
export const withCell = ({ layout, candidates }: Probe, cell: number, mask: number): Probe => ({
  layout,
  candidates: candidates.with(cell, mask),
});

/** The digits that no clue among a cell's peers holds. Asking about any other would only waste the budget. */
export function digitsFreeAt({ layout, clues }: Puzzle, cell: number): number {
  const strike = (mask: number, peer: number): number => (clues[peer] ? mask & ~digitBit(clues[peer]) : mask);
  return geometryOf(layout).peers[cell].reduce(strike, allDigits(layout.size));
}

interface ProbeResult {
  readonly solutions: readonly Grid[];
  /** There are no others. */
  readonly exhaustive: boolean;
}

export const isUnsolvable = ({ solutions, exhaustive }: ProbeResult): boolean =>
  exhaustive && solutions.length === 0;

export const isUnique = ({ solutions, exhaustive }: ProbeResult): boolean =>
  exhaustive && solutions.length === 1;

/** What a whole diagnosis may spend, and what things cost, in units of very roughly a microsecond. */
const BUDGET = 200_000;
/** With constraints there are few clues, so every search is a real one, and most need a new layout. */
const BUDGET_WITH_CONSTRAINTS = 1_000_000;

function costsOf(layout: Layout): Record<'start' | 'node' | 'solution', number> {
  const cells = layout.size ** 2;
  if (isClassic(layout)) return { start: 10, node: 0.5, solution: 2 };
  const weight = layout.constraints.length > 0 ? 8 : layout.cages.length > 0 ? 4 : 1;
  return { start: cells / 4, node: (cells * weight) / 40, solution: cells / 40 };
}

/** For each cell, when an engine must take in a new layout, as it must for each change to a cage's sum. */
const LAYOUT_COST = 20;

/** One search may spend this share of what is left, so that a few hard ones cannot starve many easy ones. */
const USUAL_SHARE = 1 / 6;

/**
 * Runs the many small searches of one diagnosis on a shared budget. The budget counts search nodes and not time, so
 * that a puzzle gets the same diagnosis on every machine.
 */
export class Prober {
  /** Searches that were given up. What they found is still true, but they may have missed something. */
  givenUp = 0;
  private left: number;
  private lastLayout?: Layout;

  constructor(
    layout: Layout,
    private readonly deadline: Deadline,
  ) {
    this.left = layout.constraints.length > 0 ? BUDGET_WITH_CONSTRAINTS : BUDGET;
  }

  /** Looks for up to `limit` solutions. */
  solve({ layout, candidates }: Probe, limit: number, share = USUAL_SHARE): ProbeResult {
    const costs = costsOf(layout);
    const solutions: Grid[] = [];
    const setUp = costs.start + (layout === this.lastLayout ? 0 : LAYOUT_COST * candidates.length);
    if (this.left < setUp || this.deadline.passed()) return this.giveUp(solutions, 0);
    this.left -= setUp;
    this.lastLayout = layout;

    const allowance = this.left * share;
    const search = fastEngine(layout, candidates);
    try {
      for (;;) {
        const state = search.advance(solutions.length + 1);
        const spent = search.stats().nodes * costs.node + solutions.length * costs.solution;
        // Where a slice ends is a matter of chance, so whatever it found beyond the allowance is ignored.
        if (spent > allowance || (state === 'paused' && this.deadline.passed())) {
          return this.giveUp(solutions, allowance);
        }
        if (state === 'reached') solutions.push(search.solution());
        if (state === 'exhausted' || solutions.length === limit) {
          this.left -= spent;
          return { solutions, exhaustive: state === 'exhausted' };
        }
      }
    } finally {
      search.close();
    }
  }

  /** Gives up every search from now on. */
  stop(): void {
    this.left = 0;
  }

  private giveUp(solutions: Grid[], spent: number): ProbeResult {
    this.left -= spent;
    this.givenUp++;
    return { solutions, exhaustive: false };
  }
}
