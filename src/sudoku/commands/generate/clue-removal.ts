/** Takes clues out of a grid for as long as its solution stays unique, which an `Oracle` decides by search. */

import { asPausable, type Pausable } from '../../../runtime/pausable.ts';
import { isClassic, type Layout } from '../../model/layout.ts';
import { allDigits, digitBit, type Grid, puzzleOf, startingCandidates } from '../../model/puzzle.ts';
import type { Oracle } from './oracle.ts';
import type { Orbit } from './symmetry.ts';

/**
 * The search nodes that one puzzle may cost. On large grids the last clues need proofs that would take hours,
 * so each proof gets a share of what is left, and a clue stays if that does not decide it.
 */
function nodeBudget({ size, rules }: Layout): number {
  if (size <= (rules.length === 0 ? 16 : 9)) return Number.POSITIVE_INFINITY;
  // Above 20x20 no budget would be enough, and a larger one buys only a handful of clues.
  return size <= 20 ? 800_000 : 80_000;
}

export type ClueTest = (clues: Grid, solution: Grid) => boolean | Pausable<boolean>;

const BUDGET_SHARES = 8;
const FEWEST_NODES = 200;

/**
 * Takes each orbit out of `clues`, in the order given, unless it is needed or the rest fail `allows`. One pass is
 * enough, as a needed clue stays needed. Returns whether all that stay were proved to be needed.
 */
export function* removeClues(
  oracle: Oracle,
  clues: Grid,
  solution: Grid,
  orbits: readonly Orbit[],
  allows?: ClueTest,
): Pausable<boolean> {
  const { layout } = oracle;
  const anyDigit = allDigits(layout.size);
  const candidates = startingCandidates(puzzleOf(layout, clues));
  const budgetEnd = oracle.spent + nodeBudget(layout);
  const pausesOften = !isClassic(layout);
  let minimal = true;

  // An iterator that must outlive a pause is not optimised away, so these loops use an index.
  for (let at = 0; at < orbits.length; at++) {
    const orbit = orbits[at];
    // A classic search takes less time than a pause.
    if (pausesOften) yield 'paused';
    let removed = 0;
    while (removed < orbit.length) {
      const cell = orbit[removed];
      // With the clue there was one solution, so any other must differ here. Looking only for that spares
      // the search from finding the known solution again.
      candidates[cell] = anyDigit ^ digitBit(solution[cell]);
      const share = Math.floor((budgetEnd - oracle.spent) / BUDGET_SHARES);
      const search = oracle.begin(candidates, Math.max(share, FEWEST_NODES));
      const answer = typeof search === 'string' ? search : yield* search;
      if (answer === 'undecided') minimal = false;
      if (answer !== 'unsolvable') break;
      candidates[cell] = anyDigit;
      clues[cell] = 0;
      removed++;
    }
    if (removed === orbit.length) {
      if (!allows || (yield* asPausable(allows(clues, solution)))) continue;
      minimal = false;
    }
    for (const cell of orbit) {
      clues[cell] = solution[cell];
      candidates[cell] = digitBit(solution[cell]);
    }
  }
  yield 'paused';
  return minimal;
}
