import type { Deadline } from '../../runtime/deadline.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import { fastEngine } from '../engines/fast.ts';
import type { Layout } from '../layout.ts';
import type { Candidates, Grid } from '../puzzle.ts';

/** Reading the clock can cost as much as a search. */
const SEARCHES_PER_PAUSE = 16;

type Solvability = 'solvable' | 'unsolvable' | 'undecided';

/**
 * Answers the generator's one question: does any solution lie within these candidates? Effort is limited in
 * search nodes and never in seconds, so that a seed gives the same puzzles on every machine.
 */
export class Oracle {
  searches = 0;
  /** The nodes of the searches that had a limit, each counted up to that limit. */
  spent = 0;

  constructor(
    readonly layout: Layout,
    private readonly deadline: Deadline,
  ) {}

  /** Writes the solution, if it finds one, `into` the grid given. The solution `besides` does not count. */
  *ask(candidates: Candidates, nodeLimit: number, into?: Grid, besides?: Grid): Pausable<Solvability> {
    if (++this.searches % SEARCHES_PER_PAUSE === 0) yield* this.pause();
    const isLimited = nodeLimit < Number.POSITIVE_INFINITY;
    const search = fastEngine(this.layout, candidates);
    try {
      for (;;) {
        const status = search.advance(search.found + 1);
        // An answer past the limit is not used either, or it would matter where the engine's slices end.
        if (isLimited && search.stats().nodes > nodeLimit) return 'undecided';
        if (status === 'exhausted') return 'unsolvable';
        if (status === 'paused') yield* this.pause();
        else if (!besides || search.solution().some((digit, cell) => digit !== besides[cell])) break;
      }
      into?.set(search.solution());
      return 'solvable';
    } finally {
      if (isLimited) this.spent += Math.min(search.stats().nodes, nodeLimit);
      search.close();
    }
  }

  private *pause(): Pausable<void> {
    this.deadline.check();
    yield 'paused';
  }
}
